create table teams (
  id uuid primary key,
  head_coach_id uuid not null references users on delete cascade,
  name text not null,
  age integer not null,
  -- Null puts no limit on the kit, or on the ground.
  equipment jsonb,
  space jsonb,
  time_zone text not null,
  days jsonb not null,
  version integer not null,
  created_at timestamptz(3) not null,
  updated_at timestamptz(3) not null
);
create index teams_head_coach on teams (head_coach_id);

-- The only place for a child's name. It is empty for a child who is just counted.
create table team_players (
  id uuid primary key,
  team_id uuid not null references teams on delete cascade,
  position integer not null,
  name text not null,
  shirt_number integer
);
create index team_players_team on team_players (team_id);

-- The head coach has a row too, so whatever refers to one lasts through a hand-over.
create table team_staff (
  team_id uuid not null references teams on delete cascade,
  user_id uuid not null references users on delete cascade,
  joined_at timestamptz(3) not null,
  primary key (team_id, user_id)
);
create index team_staff_user on team_staff (user_id);

create table team_invitations (
  id uuid primary key,
  team_id uuid not null references teams on delete cascade,
  token_hashes jsonb not null,
  accepted_by uuid,
  created_at timestamptz(3) not null,
  expires_at timestamptz(3) not null,
  -- An accepted invitation goes with its assistant, who then can't use it to come back.
  foreign key (team_id, accepted_by) references team_staff on delete cascade
);
create index team_invitations_team on team_invitations (team_id);
create index team_invitations_token on team_invitations using gin (token_hashes);

alter table plans add column team_id uuid references teams on delete cascade;
create index plans_team on plans (team_id) where team_id is not null;

-- 0 is the drill as written, n its nth progression, and -n its nth regression.
alter table plan_blocks add column variation integer not null default 0;
