-- The box on the sign-up form. Like the rest of the form, it takes effect only through its own link.
alter table account_links add column wants_news boolean not null default false;

create table news_subscribers (
  user_id uuid primary key references users on delete cascade,
  agreed_at timestamptz(3) not null,
  agreed_on text not null check (agreed_on in ('sign-up', 'account'))
);

-- A segment is counted without reading the rows of `users`.
create index users_unconfirmed on users (id) include (password_hash) where email_verified_at is null;

create table letters (
  id uuid primary key,
  subject text not null,
  body text not null,
  drill_ids jsonb not null,
  segment text not null check (segment in ('all', 'free', 'pro', 'lapsed', 'age')),
  age_min integer,
  age_max integer,
  version integer not null,
  status text not null check (status in ('draft', 'scheduled', 'sending', 'stopped', 'sent')),
  -- Why the site, and not an admin, has stopped the letter or made it a draft again.
  held_because text check (held_because in ('restored', 'refused')),
  send_at timestamptz(3),
  recipients integer not null,
  sent integer not null,
  skipped integer not null,
  failed integer not null,
  refused_in_a_row integer not null,
  created_at timestamptz(3) not null,
  updated_at timestamptz(3) not null,
  started_at timestamptz(3),
  finished_at timestamptz(3)
);
create index letters_newest on letters (created_at desc, id);

-- These rows are the queue of a letter, and afterwards its log.
create table letter_recipients (
  -- Also the mail's Message-ID.
  id uuid primary key default gen_random_uuid(),
  letter_id uuid not null references letters on delete cascade,
  user_id uuid not null references users on delete cascade,
  status text not null default 'waiting' check (status in ('waiting', 'sent', 'skipped', 'failed')),
  -- The earliest time for the next try. While one is under way, when it is taken to have died.
  due_at timestamptz(3) not null,
  deferrals integer not null default 0,
  reason text,
  settled_at timestamptz(3),
  unique (user_id, letter_id)
);
create index letter_recipients_next on letter_recipients (letter_id, status, due_at, id);

-- One pace for all letters and instances.
create table letter_pace (
  only_row boolean primary key default true check (only_row),
  per_hour integer not null default 300,
  last_turn_at timestamptz(3),
  failures_in_a_row integer not null default 0,
  paused_until timestamptz(3),
  pause_reason text
);
insert into letter_pace default values;
