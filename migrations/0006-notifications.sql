-- Holds what a mail is about, never its text: links get their tokens as the mail is sent.
create table mail_log (
  id uuid primary key,
  -- Names the occasion, so that one occasion never causes two mails.
  occasion text not null unique,
  user_id uuid not null references users on delete cascade,
  kind text not null,
  details jsonb not null,
  recipient text not null,
  subject text,
  status text not null check (status in ('queued', 'retrying', 'sent', 'failed', 'skipped')),
  attempts integer not null,
  error text,
  created_at timestamptz(3) not null,
  sent_at timestamptz(3)
);
create index mail_log_user on mail_log (user_id, kind);
create index mail_log_newest on mail_log (created_at desc, id desc);

create table digest_subscribers (
  user_id uuid primary key references users on delete cascade,
  -- Drills published after this have not been in one of this member's digests.
  covered_until timestamptz(3) not null
);
