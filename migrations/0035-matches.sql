create table matches (
  -- Chosen by the phone, which may have had no signal.
  id uuid primary key,
  team_id uuid not null references teams on delete cascade,
  date text not null,
  time text not null,
  opponent text not null,
  format jsonb not null,
  is_cancelled boolean not null,
  -- How often it has changed. Calendar programs take the copy with the higher number.
  revision integer not null,
  -- What its log came to when it was last written, so that a list of matches reads no log.
  result jsonb not null,
  -- While a period is running, the result holds only from this moment on.
  settles_at timestamptz(3),
  created_at timestamptz(3) not null,
  updated_at timestamptz(3) not null
);
create index matches_team on matches (team_id);

-- Rows are only added. Here and in the result a child is an alias, which only the roster can resolve.
create table match_events (
  match_id uuid not null references matches on delete cascade,
  id uuid not null,
  event jsonb not null,
  primary key (match_id, id)
);
