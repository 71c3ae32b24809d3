-- PDFs that the site makes and can make again: drills' cards, and files that are linked to once.
create table generated_files (
  key text primary key,
  -- Null for a file that is linked to once, and for the card of a deleted drill.
  drill_uid integer references drills on delete set null,
  paper text,
  fingerprint text,
  used_at timestamptz(3) not null,
  -- Set while one instance is making the file.
  claimed_until timestamptz(3),
  unique (drill_uid, paper, fingerprint)
);
