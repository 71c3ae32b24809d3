-- Uploads that were taken off a drill, or whose drill was deleted. They can be brought back for a week.
create table former_files (
  id uuid primary key default gen_random_uuid(),
  key text not null,
  kind text not null check (kind in ('pdf', 'video', 'thumbnail')),
  drill_uid integer references drills on delete set null,
  -- Once the drill is deleted: its uid, slug, title, access and files as they were.
  deleted_drill jsonb,
  removed_at timestamptz(3) not null,
  unique (drill_uid, key)
);
