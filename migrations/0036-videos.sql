create table videos (
  key text primary key references uploads on delete cascade,
  state text not null default 'waiting' check (state in ('waiting', 'converting', 'ready', 'failed')),
  progress integer not null default 0,
  problem text,
  facts jsonb,
  edits jsonb not null default '{"start": 0, "end": null, "isMuted": false, "posterAt": null}',
  captions jsonb,
  files jsonb,
  plays_as_uploaded boolean not null default false,
  attempts integer not null default 0,
  queued_at timestamptz(3) not null,
  -- Set while an instance converts the video. It keeps renewing the time.
  claim uuid,
  claimed_until timestamptz(3)
);

-- Files made from videos. A row is written before its file, and goes after it.
create table video_files (
  key text primary key,
  video_key text references videos on delete set null,
  bytes double precision not null,
  -- Null while the video's `files` name it.
  unused_since timestamptz(3)
);
create index video_files_video on video_files (video_key);

insert into videos (key, plays_as_uploaded, queued_at)
select key, true, created_at from uploads where kind = 'video' and not discarded;
