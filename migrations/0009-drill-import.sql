-- What a spreadsheet said about a drill's PDF, video or thumbnail, and which file was supplied for it.
create table drill_file_notes (
  drill_uid integer not null references drills on delete cascade,
  kind text not null check (kind in ('pdf', 'video', 'thumbnail')),
  -- The cell: a file's name, a storage path or a link.
  source text not null,
  -- The named file is awaited for as long as the drill's field holds this. Null if none is.
  stand_in text,
  supplied_key text,
  supplied_sha256 text,
  primary key (drill_uid, kind)
);
