-- An event outlives its drill and its member, so that the site's totals stay true.
create table download_events (
  id uuid primary key default gen_random_uuid(),
  drill_uid integer references drills on delete set null,
  user_id uuid references users on delete set null,
  user_tier text not null check (user_tier in ('free', 'pro')),
  uses_allowance boolean not null default false,
  downloaded_at timestamptz(3) not null
);
create index download_events_user on download_events (user_id, downloaded_at);
create index download_events_drill on download_events (drill_uid);
