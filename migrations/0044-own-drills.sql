-- Members' own drills. They have a table to themselves, so that no query of the library can meet one,
-- and a save changes no revision of the catalog. Their uids come from the sequence of `drills`.
create table own_drills (
  like drills including defaults,
  -- The drill that it was copied from, of either kind, and that drill's title at the time.
  source_uid integer,
  source_title text,
  -- The library's drill that it descends from. While that is published it decides the lock, and
  -- otherwise `is_pro` does.
  origin_uid integer,
  -- It can be restored for a while.
  deleted_at timestamptz(3),
  primary key (uid),
  unique (id),
  foreign key (created_by) references users on delete cascade,
  check (created_by is not null and not published and pdf = '' and thumbnail = '')
);
create index own_drills_coach on own_drills (created_by);
create index own_drills_origin on own_drills (origin_uid) where origin_uid is not null;
create index own_drills_deleted on own_drills (deleted_at) where deleted_at is not null;

create function keep_lock_of_copies() returns trigger language plpgsql as $$
begin
  update own_drills set is_pro = old.is_pro where origin_uid = old.uid and is_pro <> old.is_pro;
  return null;
end;
$$;
create trigger drills_unpublished after update on drills for each row
  when (old.published and not new.published) execute function keep_lock_of_copies();
create trigger drills_deleted after delete on drills for each row
  when (old.published) execute function keep_lock_of_copies();

-- Members are in 256 groups, by the start of their id. While a group's revision stays the same, an
-- instance need not ask whether its members' drills have changed. So a save disturbs few others.
create table own_drill_revisions (id_start text primary key, revision uuid not null);

create function revise_own_drills() returns trigger language plpgsql as $$
begin
  insert into own_drill_revisions
  select id_start, gen_random_uuid() from (
    select left(old.created_by::text, 2) as id_start union select left(new.created_by::text, 2)) changed
  where id_start is not null
  on conflict (id_start) do update set revision = excluded.revision;
  return null;
end;
$$;
create trigger own_drills_revised after insert or update of version, deleted_at, created_by on own_drills
  for each row execute function revise_own_drills();
create trigger own_drills_removed after delete on own_drills
  for each row when (old.deleted_at is null) execute function revise_own_drills();

-- Every drill of either kind, for the tables that may refer to both.
create table drill_uids (uid integer primary key);
insert into drill_uids select uid from drills;

create function add_drill_uids() returns trigger language plpgsql as $$
begin
  insert into drill_uids select uid from added;
  return null;
end;
$$;
create function remove_drill_uids() returns trigger language plpgsql as $$
begin
  delete from drill_uids where uid in (select uid from removed);
  return null;
end;
$$;
create trigger drill_uids_added after insert on drills referencing new table as added
  for each statement execute function add_drill_uids();
create trigger drill_uids_removed after delete on drills referencing old table as removed
  for each statement execute function remove_drill_uids();
create trigger drill_uids_added after insert on own_drills referencing new table as added
  for each statement execute function add_drill_uids();
create trigger drill_uids_removed after delete on own_drills referencing old table as removed
  for each statement execute function remove_drill_uids();

alter table favorites drop constraint favorites_drill_uid_fkey,
  add foreign key (drill_uid) references drill_uids on delete cascade;
alter table removed_favorites drop constraint removed_favorites_drill_uid_fkey,
  add foreign key (drill_uid) references drill_uids on delete cascade;
alter table drill_ratings drop constraint drill_ratings_drill_uid_fkey,
  add foreign key (drill_uid) references drill_uids on delete cascade;
alter table plan_blocks drop constraint plan_blocks_drill_uid_fkey,
  add foreign key (drill_uid) references drill_uids on delete set null;
alter table generated_files drop constraint generated_files_drill_uid_fkey,
  add foreign key (drill_uid) references drill_uids on delete set null;
