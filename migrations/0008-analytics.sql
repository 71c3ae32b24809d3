-- Rollups and indexes for the admin's reports. Triggers keep them right in the transaction that
-- changes their source, so a report never reads all events and is never behind.

-- Downloads

-- One row for each drill, and one without a drill for the events that have none.
create table download_totals (
  drill_uid integer references drills on delete cascade,
  by_pro integer not null default 0,
  by_free integer not null default 0,
  unique nulls not distinct (drill_uid)
) with (fillfactor = 80);

-- Quarters of an hour in UTC. Every time zone's days and hours begin on one.
create table download_quarters (
  start timestamptz primary key,
  by_pro integer not null,
  by_free integer not null
);

drop index download_events_drill;
create index download_events_drill on download_events (drill_uid, downloaded_at);
create index download_events_time on download_events (downloaded_at);
create index drills_access on drills (uid) include (is_pro, published);

insert into download_totals (drill_uid, by_pro, by_free)
select d.uid, count(*) filter (where user_tier = 'pro'), count(*) filter (where user_tier = 'free')
from drills d full join download_events e on e.drill_uid = d.uid group by d.uid;
insert into download_totals (drill_uid) values (null) on conflict do nothing;

insert into download_quarters
select date_bin('15 minutes', downloaded_at, 'epoch'),
  count(*) filter (where user_tier = 'pro'), count(*) filter (where user_tier = 'free')
from download_events group by 1 order by 1;

create function open_download_totals() returns trigger language plpgsql as $$
begin
  insert into download_totals (drill_uid) select uid from added on conflict do nothing;
  return null;
end;
$$;
create trigger drills_counted after insert on drills referencing new table as added
  for each statement execute function open_download_totals();

create function count_downloads() returns trigger language plpgsql as $$
declare
  added constant text := 'select drill_uid, user_tier, downloaded_at, 1 as n from added';
  removed constant text := 'select drill_uid, user_tier, downloaded_at, -1 as n from removed';
  changes constant text := case tg_op
    when 'INSERT' then added when 'DELETE' then removed else added || ' union all ' || removed end;
  sums constant text := $sums$
    sum(case user_tier when 'pro' then n else 0 end) as by_pro,
    sum(case user_tier when 'free' then n else 0 end) as by_free $sums$;
begin
  -- Rows are locked in one order, so that two bulk writes wait for each other and don't deadlock.
  -- A drill that is being deleted loses its row by the foreign key.
  execute format($sql$
    insert into download_totals as t
    select * from (select drill_uid, %s from (%s) c group by 1) s
    where (by_pro <> 0 or by_free <> 0)
      and (drill_uid is null or exists (select from drills where uid = drill_uid))
    order by 1
    on conflict (drill_uid) do update
      set by_pro = t.by_pro + excluded.by_pro, by_free = t.by_free + excluded.by_free
  $sql$, sums, changes);
  execute format($sql$
    insert into download_quarters as t
    select * from (select date_bin('15 minutes', downloaded_at, 'epoch'), %s from (%s) c group by 1) s
    where by_pro <> 0 or by_free <> 0
    order by 1
    on conflict (start) do update
      set by_pro = t.by_pro + excluded.by_pro, by_free = t.by_free + excluded.by_free
  $sql$, sums, changes);
  return null;
end;
$$;
create trigger downloads_added after insert on download_events referencing new table as added
  for each statement execute function count_downloads();
create trigger downloads_changed after update on download_events
  referencing old table as removed new table as added
  for each statement execute function count_downloads();
create trigger downloads_removed after delete on download_events referencing old table as removed
  for each statement execute function count_downloads();

-- Membership

-- Each distinct standing in membership_history. There are few, so reports group by their ids and
-- leave it to the code to say what each is worth.
create table standings (
  id integer generated always as identity primary key,
  tier text not null,
  status text not null,
  realm text,
  monthly_amount double precision,
  currency text,
  unique nulls not distinct (tier, status, realm, monthly_amount, currency)
);

-- Each history row with the standing before it. The history itself can't pair them once their
-- member is deleted.
create table standing_changes (
  at timestamptz(3) not null,
  from_id integer,
  to_id integer not null,
  -- When the member became the subscriber that they were before this change.
  subscribed_since timestamptz(3)
);
create index standing_changes_time on standing_changes (at);

-- Text without case or accents. Capitals outside ASCII are listed, because lower() knows them
-- only in some locales.
create function fold_text(original text) returns text language sql immutable parallel safe
return case when octet_length(original) = length(original) then lower(original collate "C") else
  replace(replace(replace(replace(
    translate(
      lower(regexp_replace(normalize(original, nfkd), '[\u0300-\u036f]', '', 'g')),
      'ØøĐđÐðŁłıİ’‘ẞÆŒÞςΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩАБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯЄІЈЉЊЋЂЏҐ',
      'ooddddllii''''ßæœþσαβγδεζηθικλμνξοπρστυφχψωабвгдежзиклмнопрстуфхцчшщъыьэюяєіјљњћђџґ'),
    'ß', 'ss'), 'æ', 'ae'), 'œ', 'oe'), 'þ', 'th')
end;

alter table users
  -- The latest history row's standing. It is here so that each sort's index can also filter by it.
  add column standing_id integer,
  add column subscribed_since timestamptz(3),
  -- Begins with the name, so it also sorts by name. Cut so that it always fits an index entry.
  add column search_text text collate "C" not null generated always as
    (left(fold_text(full_name), 300) || E'\n' || left(fold_text(email), 300)) stored;

create function note_standing(entry membership_history) returns void language plpgsql as $$
declare
  standing integer;
  former record;
begin
  select u.standing_id, u.subscribed_since, s.realm into former
  from users u left join standings s on s.id = u.standing_id
  where u.id = entry.user_id for no key update of u;
  if not found then return; end if;

  loop
    select id into standing from standings s
    where (s.tier, s.status) = (entry.tier, entry.status)
      and (s.realm, s.monthly_amount, s.currency)
        is not distinct from (entry.realm, entry.monthly_amount, entry.currency);
    exit when found;
    insert into standings (tier, status, realm, monthly_amount, currency)
    values (entry.tier, entry.status, entry.realm, entry.monthly_amount, entry.currency)
    on conflict do nothing;
  end loop;

  insert into standing_changes values (entry.at, former.standing_id, standing, former.subscribed_since);
  update users set standing_id = standing, subscribed_since = case
      when entry.tier = 'free' or entry.realm is null then null
      when entry.realm = former.realm then coalesce(former.subscribed_since, entry.at)
      else entry.at
    end
  where id = entry.user_id;
end;
$$;

do $$
declare
  entry membership_history;
begin
  for entry in select * from membership_history order by id loop
    perform note_standing(entry);
  end loop;
end;
$$;

create function note_new_standing() returns trigger language plpgsql as $$
begin
  perform note_standing(new);
  return null;
end;
$$;
create trigger standing_noted after insert on membership_history
  for each row execute function note_new_standing();

-- The realms that counted when every member's history was last brought up to date.
create table membership_state (
  only_row boolean primary key default true check (only_row),
  settled_realms text[] not null default '{}'
);
insert into membership_state default values;

create index billing_accounts_twice on billing_accounts (user_id) where pays_twice;

-- The members table

create index users_joined on users (created_at, id) include (standing_id);
create index users_by_name on users (search_text, id) include (standing_id);
create index users_by_email on users (email collate "C", id) include (standing_id);
create index users_standing on users (standing_id);
create index users_unverified on users (created_at, id) where email_verified_at is null;
create index users_search on users using gin (search_text gin_trgm_ops) with (fastupdate = off);

-- Counting from an index alone works only on vacuumed pages, and the newest rows are read most.
alter table download_events set (autovacuum_vacuum_insert_scale_factor = 0.002);
alter table users set (autovacuum_vacuum_insert_scale_factor = 0.01, autovacuum_vacuum_scale_factor = 0.01);
