create table audit_log (
  id bigint generated always as identity primary key,
  at timestamptz(3) not null,
  actor_id uuid references users on delete set null,
  action text not null,
  subject text,
  -- A member is named by reference only, so that deleting them leaves nothing of them here.
  member_id uuid references users on delete set null
);
create index audit_log_actor on audit_log (actor_id);
create index audit_log_member on audit_log (member_id) where member_id is not null;

-- Only the templates that the owner has changed.
create table mail_templates (
  kind text primary key,
  subject text not null,
  body text not null,
  button text not null
);
create index mail_log_unsent on mail_log (status, created_at desc) where status <> 'sent';
create index mail_log_sent on mail_log (sent_at) include (kind) where status = 'sent';

alter table drills add column publish_at timestamptz(3);
create index drills_scheduled on drills (publish_at) where publish_at is not null;
create index drills_updated on drills (updated_at desc, uid desc);
create index drills_title on drills (search_title, uid);

-- The locked drill that each Free member ran into last.
create table locked_drill_hits (
  user_id uuid primary key references users on delete cascade,
  drill_uid integer not null references drills on delete cascade,
  at timestamptz(3) not null
);
create index locked_drill_hits_drill on locked_drill_hits (drill_uid);

-- How many members subscribed soon after running into each drill.
create table drill_upgrades (
  drill_uid integer primary key references drills on delete cascade,
  upgrades integer not null
);

create table missed_searches (
  query text primary key,
  count integer not null,
  last_day date not null
);
