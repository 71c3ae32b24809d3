alter table drills
  -- How many of one group play at the same time, while the others wait.
  add column players_at_once integer,
  -- Other sizes of the area, each for some ages or sizes of group.
  add column area_sizes jsonb not null default '[]',
  -- The items of `equipment` that a coach can do without.
  add column optional_kit jsonb not null default '[]',
  add column prevents_injury boolean not null default false,
  add column key_words jsonb not null default '[]',
  add column questions jsonb not null default '[]';
