-- Every price that was ever configured. A subscription to any of them is ours.
create table prices (
  id text primary key,
  amount integer,
  currency text
);

-- A realm is where a customer exists: Stripe's live mode, its test mode or the billing sandbox.
create table billing_accounts (
  user_id uuid not null references users on delete cascade,
  realm text not null check (realm in ('live', 'test', 'sandbox')),
  customer_id text not null,
  checkout_id text,
  -- The ticket of the newest read of this customer that has been stored.
  read_ticket double precision not null default 0,
  welcomed boolean not null default false,
  pays_twice boolean not null default false,
  primary key (user_id, realm),
  unique (realm, customer_id)
);
create sequence billing_read_tickets;

-- Held while a member's checkout is being opened or their billing closed.
create table billing_leases (
  user_id uuid primary key references users on delete cascade,
  holder uuid not null,
  ends_at timestamptz(3) not null
);

create table subscriptions (
  id text primary key,
  user_id uuid not null references users on delete cascade,
  realm text not null,
  status text not null,
  price_id text not null,
  interval text,
  monthly_amount double precision,
  currency text not null,
  started_at timestamptz(3) not null,
  period_end timestamptz(3) not null,
  cancel_at timestamptz(3),
  collection_paused boolean not null,
  paid_until timestamptz(3),
  past_due_since timestamptz(3),
  has_given_pro boolean not null
);
create index subscriptions_user on subscriptions (user_id);

create table gifts (
  user_id uuid primary key references users on delete cascade,
  given_at timestamptz(3) not null,
  ends_at timestamptz(3)
);

-- One row each time a member's standing changes.
create table membership_history (
  id bigint generated always as identity primary key,
  user_id uuid references users on delete set null,
  at timestamptz(3) not null,
  tier text not null check (tier in ('free', 'pro')),
  status text not null,
  realm text,
  monthly_amount double precision,
  currency text,
  -- When this standing ends by itself. Cleared once a later row follows it.
  lapses_at timestamptz(3)
);
create index membership_history_user on membership_history (user_id, id);
create index membership_history_lapses on membership_history (lapses_at) where lapses_at is not null;
