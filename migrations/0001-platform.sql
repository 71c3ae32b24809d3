create table secrets (
  name text primary key,
  value text not null
);

-- The latest period in which each piece of recurring work was queued.
create table recurring_work (
  name text primary key,
  period text collate "C" not null
);

create table rate_limits (
  key text primary key,
  hits integer not null,
  ends_at timestamptz(3) not null
);

-- Only what the owner has changed; the defaults are in the code.
create table settings (
  name text primary key,
  value jsonb not null
);
