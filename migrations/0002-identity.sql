create table users (
  id uuid primary key,
  email text not null unique,
  full_name text not null,
  -- Null until a sign-up is confirmed: the password waits in its link.
  password_hash text,
  role text not null check (role in ('member', 'admin')),
  email_verified_at timestamptz(3),
  created_at timestamptz(3) not null
);
create index users_admins on users (id) where role = 'admin';

create table sessions (
  id uuid primary key,
  user_id uuid not null references users on delete cascade,
  refresh_hash text not null unique,
  created_at timestamptz(3) not null,
  expires_at timestamptz(3) not null
);
create index sessions_user on sessions (user_id);

create table account_links (
  id uuid primary key,
  user_id uuid not null references users on delete cascade,
  purpose text not null check (purpose in ('verify', 'reset', 'change-email')),
  email text not null,
  password_hash text,
  full_name text,
  redirect text,
  -- Null until the mail is written.
  token_hash text unique,
  created_at timestamptz(3) not null,
  expires_at timestamptz(3) not null
);
create index account_links_user on account_links (user_id);
