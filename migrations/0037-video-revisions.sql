-- Each instance keeps what viewers get of videos in memory for as long as this table stays the same.
-- A conversion's progress does not change it.
create table video_revisions (slot uuid primary key, revision uuid not null);

create trigger videos_added_or_removed after insert or delete or truncate on videos
  for each statement execute function note_revision('video_revisions');
create trigger videos_changed after update on videos for each row
  when ((new.files, new.captions, new.facts, new.plays_as_uploaded, new.state = 'failed')
    is distinct from (old.files, old.captions, old.facts, old.plays_as_uploaded, old.state = 'failed'))
  execute function note_revision('video_revisions');
