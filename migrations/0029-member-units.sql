-- What a member chose to see distances in. Null until they choose.
alter table users add column units text check (units in ('metres', 'yards'));

-- Each instance keeps the choice in memory with the member's sign-in.
create trigger units_changed after update of units on users for each row
  when (new.units is distinct from old.units)
  execute function note_revision('identity_revisions');

-- The latest PDF of a drill or plan is kept in each of the units.
alter table generated_files add column units text not null default 'metres';
