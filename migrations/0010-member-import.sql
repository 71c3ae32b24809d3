-- Which member each account of the hosted version became. The id outlives a deleted member, so
-- that importing the same file again does not bring them back.
create table hosted_accounts (
  hosted_id text primary key,
  user_id uuid references users on delete set null,
  -- False where the address already had an account here.
  made_account boolean not null
);
create index hosted_accounts_user on hosted_accounts (user_id);

-- Time that was paid for on the hosted version.
create table imported_periods (
  user_id uuid primary key references users on delete cascade,
  tier_name text,
  ends_at timestamptz(3) not null,
  -- Ended by an admin. The row stays, so that importing the same file again does not undo that.
  withdrawn boolean not null
);

-- True for a customer that the hosted version made.
alter table billing_accounts add column imported boolean not null default false;
create index subscriptions_price on subscriptions (price_id);

-- The hosted version's name for the tier, which is all that says what an imported period is worth.
alter table membership_history add column tier_name text;
alter table standings
  add column tier_name text,
  drop constraint standings_tier_status_realm_monthly_amount_currency_key,
  add constraint standings_distinct
    unique nulls not distinct (tier, status, realm, monthly_amount, currency, tier_name);

create or replace function note_standing(entry membership_history) returns void language plpgsql as $$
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
      and (s.realm, s.monthly_amount, s.currency, s.tier_name)
        is not distinct from (entry.realm, entry.monthly_amount, entry.currency, entry.tier_name);
    exit when found;
    insert into standings (tier, status, realm, monthly_amount, currency, tier_name)
    values (entry.tier, entry.status, entry.realm, entry.monthly_amount, entry.currency, entry.tier_name)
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
