alter table subscriptions
  add column trial_end timestamptz(3),
  add column trial_unpaid boolean not null default false,
  add column first_charge double precision,
  add column warned_of timestamptz(3);

-- Trials that were made in Stripe's dashboard, and are running now. Free time that was added to a
-- paid subscription has the same status, but no first charge follows it.
update subscriptions s set trial_end = period_end, trial_unpaid = not exists (
  select from membership_history h
  where h.user_id = s.user_id and h.realm = s.realm and h.status = 'active' and h.at >= s.started_at
) where status = 'trialing';

create index subscriptions_trials on subscriptions (trial_end) where status = 'trialing';

-- One row for each subscription that was canceled. It has no foreign key to the subscription,
-- because an import may replace that row.
create table cancellations (
  subscription_id text primary key,
  user_id uuid not null references users on delete cascade,
  realm text not null,
  canceled_at timestamptz(3) not null,
  in_trial boolean not null,
  -- 'by-site' marks a subscription that the site canceled, about which nobody is asked.
  state text not null check (state in ('open', 'answered', 'declined', 'by-site')),
  reason text,
  comment text
);
create index cancellations_user on cancellations (user_id);
create index cancellations_answered on cancellations (canceled_at desc) where state = 'answered';

-- A dispute outlives its member, so that the owner is told of each one once.
alter table disputes
  alter column user_id drop not null,
  drop constraint disputes_user_id_fkey,
  add foreign key (user_id) references users on delete set null;
