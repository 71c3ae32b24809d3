-- A video on its way in by tus.
create table transfers (
  id uuid primary key,
  file_name text not null,
  bytes bigint not null,
  received bigint not null default 0,
  -- The keys of the stored pieces, in order.
  parts text[] not null default '{}',
  -- The upload that the pieces were joined into.
  upload_key text,
  touched_at timestamptz not null
);

-- The clip that a drill got from a dropped folder. It counts while the drill holds that video.
create table imported_clips (
  drill_uid integer primary key references drills on delete cascade,
  video text not null,
  -- With the folders that it was dropped in.
  path text not null,
  fingerprint text not null,
  -- The drill was made for this clip, and the owner has yet to go through it.
  awaits_review boolean not null
);
