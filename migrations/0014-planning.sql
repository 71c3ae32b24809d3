create table plans (
  id uuid primary key,
  -- The order in which plans were made.
  serial bigint generated always as identity,
  user_id uuid not null references users on delete cascade,
  title text not null,
  -- The date and HH:MM wherever the coach is, which is why neither has a time zone.
  day date,
  starts_at text,
  age integer not null,
  players integer not null,
  category text,
  equipment jsonb,
  notes text not null,
  version integer not null,
  -- Not a hash, because its owner can copy the link again.
  share_token text unique,
  created_at timestamptz(3) not null,
  updated_at timestamptz(3) not null
);
create index plans_user on plans (user_id, serial);

create table plan_blocks (
  plan_id uuid not null references plans on delete cascade,
  position integer not null,
  key text not null,
  drill_uid integer references drills on delete set null,
  is_free_text boolean not null,
  title text not null,
  phase text,
  minutes integer not null,
  notes text not null,
  reason text not null,
  primary key (plan_id, position)
);
create index plan_blocks_drill on plan_blocks (drill_uid) where drill_uid is not null;

-- A block outlives its drill under the last title that the public saw. A draft's is never copied.
create function follow_drill_in_plans() returns trigger language plpgsql as $$
begin
  update plan_blocks set title = new.title, phase = new.phase where drill_uid = new.uid;
  return null;
end;
$$;
create trigger drills_followed after update on drills for each row
  when (new.published and (old.title, old.phase, old.published) is distinct from (new.title, new.phase, true))
  execute function follow_drill_in_plans();

-- What the library lacked for a practice that somebody asked for.
create table unmet_requests (
  wanted text primary key,
  condition text not null,
  count integer not null,
  last_day date not null
);
