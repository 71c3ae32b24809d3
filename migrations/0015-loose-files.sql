-- Stored files that nothing refers to yet, or any more. The row goes when its file has, or is in use.
create table loose_files (
  key text primary key,
  noted_at timestamptz(3) not null
);
