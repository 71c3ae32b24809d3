create table second_factors (
  user_id uuid primary key references users on delete cascade,
  secret text not null,
  -- Null until the member has shown, with a code, that their app holds the secret.
  confirmed_at timestamptz(3),
  -- The 30-second step of the latest code that was taken. Only later ones work.
  last_step integer not null,
  recovery_hashes jsonb not null,
  -- Null once the member has said that they saved their recovery codes.
  unsaved_since timestamptz(3),
  -- Since the latest right code.
  attempts integer not null,
  attempted_at timestamptz(3)
);

-- Having one can decide whether an admin has their powers.
create trigger second_factors_confirmed after update of confirmed_at on second_factors for each row
  when (new.confirmed_at is distinct from old.confirmed_at)
  execute function note_revision('identity_revisions');
create trigger second_factors_removed after delete or truncate on second_factors
  for each statement execute function note_revision('identity_revisions');

-- Such as "Safari on iPhone". Null for older sign-ins, and for programs.
alter table sessions add column device text;
