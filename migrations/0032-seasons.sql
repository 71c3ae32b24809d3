create table seasons (
  id uuid primary key,
  team_id uuid not null references teams on delete cascade,
  -- The start, the number of weeks, the days and the days off, as they were asked for.
  schedule jsonb not null,
  -- The age that the curriculum was made for.
  age integer not null,
  weeks jsonb not null,
  lessons jsonb not null,
  -- Whether its drills have been chosen from Pro drills too.
  with_pro boolean not null,
  created_at timestamptz(3) not null
);
create index seasons_team on seasons (team_id);

-- A date in the calendar. Its id lasts through every move and refit.
create table practices (
  id uuid primary key,
  season_id uuid not null references seasons on delete cascade,
  -- On the wall clock in the team's time zone.
  day date not null,
  starts_at text not null,
  minutes integer not null,
  -- An index into the season's lessons.
  lesson integer not null,
  is_cancelled boolean not null,
  is_edited boolean not null,
  -- Attendance or a rating shows that it took place, whatever the clock says.
  was_held boolean not null,
  plan_id uuid unique references plans on delete set null,
  -- Why no plan fits.
  unmet text,
  updated_at timestamptz(3) not null
);
create index practices_season on practices (season_id, day);
