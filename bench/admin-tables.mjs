// Fills the tables that admin pages read and `demo-data` leaves empty, in step with the site's size.
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';

const MARK = 'bench-admin';
const VIDEO = `${MARK}-1.mp4`;
const CLIP = `${MARK}-clip.mp4`;
const FILES = [`/media/video/${VIDEO}`, `/media/clip/${CLIP}`];
const FILE_BYTES = 1_000_000;

const EDITS = { start: 0, end: null, isMuted: false, posterAt: null };
const clip = { key: FILES[1], bytes: FILE_BYTES, width: 1280, height: 720 };
const CONVERTED = {
  edits: EDITS,
  seconds: 30,
  full: clip,
  small: clip,
  untrimmed: clip,
  poster: `/media/poster/${MARK}.jpg`,
  preview: null,
};

/** About `percent` of the members, and the same ones on every run. */
const members = (percent) =>
  `(select * from users where role = 'member' and abs(hashtext(id::text) % 100) < ${percent})`;

const FILL = `
  insert into news_subscribers select id, 'epoch', 'account' from ${members(40)} m on conflict do nothing;

  insert into teams (id, head_coach_id, name, age, time_zone, days, version, created_at, updated_at)
  select id, id, '${MARK}', 5 + abs(hashtext(email) % 10), 'UTC', '[]', 1, now(), now() from ${members(20)} m;
  analyze teams;
  insert into team_staff select id, head_coach_id, now() from teams where name = '${MARK}';
  insert into drill_ratings (team_id, user_id, drill_uid, rating, rated_at)
  select id, head_coach_id, uids[1 + (cardinality(uids) - 1) * (abs(hashtext(id::text || n) % 10000) / 1e4) ^ 3],
    (array['worked', 'worked', 'too-easy', 'too-hard', 'never-again'])[1 + abs(hashtext(n || id::text) % 5)], now()
  from teams, generate_series(1, 5) n, (select array_agg(uid) as uids from drills) library
  where name = '${MARK}';

  insert into letters (id, subject, body, drill_ids, segment, version, status, recipients, sent, skipped,
    failed, refused_in_a_row, created_at, updated_at, started_at, finished_at)
  select gen_random_uuid(), '${MARK}', repeat('News. ', 300), '[]', 'all', n, 'sent', 0, 0, 0, 0, 0, at, at, at, at
  from generate_series(1, 100) n, lateral (select now() - n * interval '7 days' as at) sent;
  insert into letter_recipients (letter_id, user_id, status, due_at, settled_at)
  select l.id, user_id, case when hashtext(user_id::text) % 50 = 0 then 'failed' else 'sent' end, now(), now()
  from letters l, news_subscribers where subject = '${MARK}' and version = 1;

  insert into audit_log (at, action, subject, member_id)
  select now(), 'Gave Pro to', '${MARK}', id from ${members(20)} m;
  insert into search_synonyms
  select gen_random_uuid(), 'benchword' || n, (array['passing', 'rondo', 'finishing', 'warm up'])[1 + n % 4]
  from generate_series(1, 100) n;

  insert into uploads (key, kind, file_name, bytes, created_at)
  select '/media/video/${MARK}-' || n || '.mp4', 'video', '${MARK}', ${FILE_BYTES}, now()
  from generate_series(1, 1000) n;
  insert into videos (key, state, edits, files, queued_at)
  select key, case when key like '%0.mp4' then 'failed' else 'ready' end,
    '${JSON.stringify(EDITS)}', '${JSON.stringify(CONVERTED)}', now()
  from uploads where file_name = '${MARK}'
  on conflict (key) do update set state = excluded.state, files = excluded.files;
  insert into video_files (key, video_key, bytes) values ('${FILES[1]}', '${FILES[0]}', ${FILE_BYTES});
  insert into former_files (key, kind, drill_uid, removed_at)
  select '/media/pdf/${MARK}-' || uid || '.pdf', 'pdf', uid, now() from drills order by uid limit 200;
  insert into uploads (key, kind, file_name, bytes, created_at)
  select key, kind, '${MARK}', 1, now() from former_files where key like '%${MARK}%';
  insert into imported_clips
  select uid, video, '${MARK}', uid, not published from drills order by published, uid limit 200
  on conflict do nothing;`;

const EMPTY = `
  delete from news_subscribers where agreed_at = 'epoch';
  delete from teams where name = '${MARK}';
  delete from letters where subject = '${MARK}';
  delete from audit_log where subject = '${MARK}';
  delete from search_synonyms where words like 'benchword%';
  delete from video_files where key like '%${MARK}%';
  delete from uploads where file_name = '${MARK}';
  delete from former_files where key like '%${MARK}%';
  delete from imported_clips where path = '${MARK}';`;

const TIDY = `vacuum analyze news_subscribers, teams, team_staff, drill_ratings, letters, letter_recipients,
  audit_log, search_synonyms, uploads, videos, former_files, imported_clips`;

/** Calls `work` with what stands for each `{name}` in an address, and leaves the site as it was. */
export async function withAdminTables({ db, dataDir }, work) {
  const paths = FILES.map((key) => join(dataDir, 'files', key));
  // A kept database may have the rows of a run that was killed.
  await db.query(EMPTY + FILL);
  try {
    await db.query(TIDY);
    for (const path of paths) {
      await mkdir(dirname(path), { recursive: true });
      await writeFile(path, Buffer.alloc(FILE_BYTES));
    }
    // The member with the most downloads has the slowest page.
    const { rows } = await db.query(
      `select (select user_id from download_events group by 1 order by count(*) desc limit 1) as id,
         (select id from mail_log limit 1) as mail,
         (select id from letters where subject = '${MARK}' and version = 1) as letter`,
    );
    return await work({ ...rows[0], key: FILES[0], video: VIDEO, clip: CLIP });
  } finally {
    await db.query(EMPTY);
    await db.query(TIDY);
    for (const path of paths) await rm(path, { force: true });
  }
}
