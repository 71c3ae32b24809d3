-- Each child's latest mark. A child who was never tapped has no row.
create table attendance (
  practice_id uuid not null references practices on delete cascade,
  player_id uuid not null references team_players on delete cascade,
  is_present boolean not null,
  marked_at timestamptz(3) not null,
  primary key (practice_id, player_id)
);
create index attendance_player on attendance (player_id);

-- A rating is the team's: "never again" still holds when its season or its coach has gone.
create table drill_ratings (
  id uuid primary key default gen_random_uuid(),
  team_id uuid not null references teams on delete cascade,
  practice_id uuid references practices on delete set null,
  drill_uid integer not null references drills on delete cascade,
  user_id uuid references users on delete set null,
  -- Null once it is taken back. The row stays, so that an older rating that arrives late can't return.
  rating text,
  rated_at timestamptz(3) not null,
  unique (practice_id, drill_uid, user_id)
);
create index drill_ratings_team on drill_ratings (team_id);
create index drill_ratings_drill on drill_ratings (drill_uid);
create index drill_ratings_user on drill_ratings (user_id);

-- The token is stored as it is, because the staff can look the address up again.
create table team_calendars (
  team_id uuid primary key references teams on delete cascade,
  token text not null unique
);

-- How often it has changed. Calendar programs take the copy with the higher number.
alter table practices add column revision integer not null default 0;

alter table generated_files
  add column season_id uuid references seasons on delete set null,
  add unique (season_id, paper, fingerprint);

create table reminder_subscribers (user_id uuid primary key references users on delete cascade);
