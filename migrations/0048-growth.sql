-- Identity

-- One narrow row for each account, so that a report on all members reads a single small table.
create table member_journeys (
  user_id uuid primary key references users on delete cascade,
  joined_at timestamptz(3) not null,
  last_seen_at timestamptz(3) not null,
  is_admin boolean not null,
  first_practice_at timestamptz(3),
  first_team_at timestamptz(3),
  -- In any of Stripe's modes, trials included. It spares reports on subscribers from reading everyone.
  first_subscription_at timestamptz(3),
  -- From here on, null is "not known" and '' is "there was none".
  -- utm_source, or else the referring site.
  source text collate "C",
  first_page text collate "C",
  utm_campaign text collate "C",
  utm_medium text collate "C",
  referrer text collate "C",
  utm_source text collate "C",
  utm_content text collate "C",
  utm_term text collate "C",
  check (num_nulls(source, first_page, utm_campaign, utm_medium, referrer) in (0, 5))
) with (fillfactor = 90);

-- What is still stored of earlier members. A sign-in lasts 120 days from its last use.
insert into member_journeys (user_id, joined_at, last_seen_at, is_admin, first_practice_at, first_team_at)
select u.id, u.created_at,
  greatest(u.created_at, least(s.latest, now()), d.latest, p.latest, t.earliest),
  u.role = 'admin', p.earliest, t.earliest
from users u
  left join (select user_id, max(greatest(created_at, expires_at - interval '2880 hours')) as latest
             from sessions group by 1) s on s.user_id = u.id
  left join (select user_id, max(downloaded_at) as latest from download_events group by 1) d on d.user_id = u.id
  left join (select user_id, min(created_at) as earliest, max(updated_at) filter (where team_id is null) as latest
             from plans group by 1) p on p.user_id = u.id
  left join (select user_id, min(joined_at) as earliest from team_staff group by 1) t on t.user_id = u.id
order by u.created_at;
create index member_journeys_joined on member_journeys (joined_at);
update member_journeys j set first_subscription_at = earliest
from (select user_id, min(at) as earliest from membership_history
      where tier = 'pro' and realm is not null group by 1) h
where h.user_id = j.user_id;
create index member_journeys_subscribers on member_journeys (joined_at) where first_subscription_at is not null;
create index member_journeys_unknown on member_journeys (joined_at) where source is null and not is_admin;
analyze member_journeys;

create function begin_journeys() returns trigger language plpgsql as $$
begin
  insert into member_journeys (user_id, joined_at, last_seen_at, is_admin)
  select id, created_at, created_at, role = 'admin' from added;
  return null;
end;
$$;
create trigger journeys_begun after insert on users referencing new table as added
  for each statement execute function begin_journeys();

create function follow_user_in_journey() returns trigger language plpgsql as $$
begin
  update member_journeys set joined_at = new.created_at, is_admin = new.role = 'admin',
    last_seen_at = greatest(nullif(last_seen_at, joined_at), new.created_at)
  where user_id = new.id;
  return null;
end;
$$;
create trigger journey_followed after update of role, created_at on users for each row
  when ((old.role, old.created_at) is distinct from (new.role, new.created_at))
  execute function follow_user_in_journey();

-- How many members with a known origin joined on each day in UTC, by each thing that is reported of it.
-- Imported members have none, so an import never waits for a sign-up's rows here.
create table sign_up_days (
  day timestamptz not null,
  members integer not null,
  dimension text collate "C" not null,
  name text collate "C" not null,
  primary key (dimension, day, name)
);

create function count_sign_ups(journeys member_journeys[], step integer) returns void language plpgsql as $$
begin
  -- Rows are locked in one order, so that two writes wait for each other and don't deadlock.
  insert into sign_up_days as t (dimension, day, name, members)
  select dimension, date_bin('24 hours', joined_at, 'epoch'), name, count(*) * step
  from unnest(journeys), lateral (values ('source', source), ('referrer', referrer),
    ('campaign', utm_campaign), ('medium', utm_medium), ('page', first_page)) named (dimension, name)
  where source is not null and not is_admin
  group by 1, 2, 3 order by 1, 2, 3
  on conflict (dimension, day, name) do update set members = t.members + excluded.members;
  -- A name that only a deleted member had must not outlast them.
  if found and step < 0 then delete from sign_up_days where members = 0; end if;
end;
$$;

create function follow_sign_ups() returns trigger language plpgsql as $$
begin
  if tg_op = 'UPDATE' then
    perform count_sign_ups(array[old], -1);
    perform count_sign_ups(array[new], 1);
  else
    perform count_sign_ups(array(select c::member_journeys from changed c where source is not null),
      case tg_op when 'INSERT' then 1 else -1 end);
  end if;
  return null;
end;
$$;
create trigger sign_ups_added after insert on member_journeys referencing new table as changed
  for each statement execute function follow_sign_ups();
create trigger sign_ups_removed after delete on member_journeys referencing old table as changed
  for each statement execute function follow_sign_ups();
-- By row, because only such a trigger can name columns, and so spare every visit's update.
create trigger sign_up_changed
  after update of joined_at, is_admin, source, referrer, utm_campaign, utm_medium, first_page on member_journeys
  for each row execute function follow_sign_ups();

-- Teams

-- The report on ratings counts them from this index alone.
drop index drill_ratings_drill;
create index drill_ratings_drill on drill_ratings (drill_uid, rating);

-- Membership

-- What led each member to their latest checkout.
create table checkout_causes (
  user_id uuid primary key references users on delete cascade,
  at timestamptz(3) not null,
  cause text,
  drill_uid integer references drills on delete set null
);
create index checkout_causes_drill on checkout_causes (drill_uid) where drill_uid is not null;

-- Each unbroken stretch in which a member was on trial, or paying. A member's never overlap.
create table subscriber_spans (
  user_id uuid not null references users on delete cascade,
  started_at timestamptz(3) not null,
  ended_at timestamptz(3),
  is_paid boolean not null,
  realm text not null,
  -- Those of the member's earlier spans of this kind, so that a report counts them once without grouping.
  earlier_realms text[],
  cause text,
  drill_uid integer references drills on delete set null
);
create index subscriber_spans_user on subscriber_spans (user_id);
create index subscriber_spans_drill on subscriber_spans (drill_uid) where drill_uid is not null;

create function note_span(
  member uuid, moment timestamptz, tier text, status text, in_realm text, amount double precision
) returns void language plpgsql as $$
declare
  -- Null for someone who is neither paying nor on trial.
  pays constant boolean := case
    when tier <> 'pro' or in_realm is null then null
    when coalesce(amount > 0, status <> 'trialing') then true
    when status = 'trialing' then false
  end;
begin
  update subscriber_spans set ended_at = moment
  where user_id = member and ended_at is null and (is_paid, realm) is distinct from (pays, in_realm);

  -- An overdue payment lets a paid stretch go on, but begins none: it may be a trial's first charge.
  if pays is null or status = 'past_due'
    or exists (select from subscriber_spans where user_id = member and ended_at is null)
  then return; end if;

  insert into subscriber_spans (user_id, started_at, is_paid, realm, cause, drill_uid, earlier_realms)
  select member, moment, pays, in_realm, c.cause, c.drill_uid,
    (select array_agg(distinct realm) from subscriber_spans where user_id = member and is_paid = pays)
  from (select) one left join checkout_causes c on c.user_id = member and status <> 'import'
    -- A bank payment can take weeks. An older checkout was given up, unless this stretch follows on from it.
    and (c.at > moment - interval '720 hours'
      or exists (select from subscriber_spans s where s.user_id = member and s.started_at >= c.at
                 and s.cause is not distinct from c.cause));
end;
$$;

do $$
declare
  entry record;
begin
  for entry in select * from membership_history where user_id is not null order by id loop
    perform note_span(entry.user_id, entry.at, entry.tier, entry.status, entry.realm, entry.monthly_amount);
  end loop;
end;
$$;
analyze subscriber_spans;

create function note_new_span() returns trigger language plpgsql as $$
begin
  perform note_span(new.user_id, new.at, new.tier, new.status, new.realm, new.monthly_amount);
  return null;
end;
$$;
create trigger span_noted after insert on membership_history
  for each row when (new.user_id is not null) execute function note_new_span();
