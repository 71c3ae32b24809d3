alter table drills
  add column odd_role text,
  -- What lists need to know of the diagram, so that they never read it.
  add column diagram_steps integer not null default 0,
  -- A digest of what the diagram's picture shows. Null without a diagram that can be drawn.
  add column picture text,
  -- The starter drill that this one began as, and a digest of that file until the drill is edited.
  add column starter_id text,
  add column starter_digest text;
create index drills_picture on drills (picture) where picture is not null;
create unique index drills_starter on drills (starter_id) where starter_id is not null;

-- Each drill's picture as it was last rendered.
create table drill_pictures (
  drill_uid integer primary key references drills on delete cascade,
  picture text not null,
  png bytea not null
);

-- A site's first three drills are its samples, under their first address or a later one.
update drills d set starter_id = sample.id,
  starter_digest = case
    when d.version = 1 and exists (
      select from uploads where key = d.pdf and file_name = sample.id || '-card.pdf'
    ) then 'without a diagram'
  end
from (values (1, '1v1-defending'), (2, 'finishing-on-the-move'), (3, 'passing-triangle')) sample (uid, id)
where d.uid = sample.uid and d.created_by is null
  and (d.id = sample.id or exists (select from former_slugs where slug = sample.id and drill_uid = d.uid));
