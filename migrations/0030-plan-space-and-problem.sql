alter table plans
  -- The ground for all groups together, in metres. Null puts no limit on it.
  add column space jsonb,
  -- The id of the problem that the practice is meant to mend.
  add column problem text;
