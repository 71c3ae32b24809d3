import type { ClientBase } from 'pg';
import { originalKey } from '../shared/media/addresses';

const MADE_BY_THE_SITE =
  /^\/(media\/(pdf|video|thumbnail|clip|poster)|api\/site\/images)\/[0-9a-f-]{36}[.-]/;

/**
 * A file that was uploaded during a backup can be in the archive without its row. This notes such
 * files, so that the sweep deletes them.
 */
export async function noteStrays(client: ClientBase, restored: Iterable<string>): Promise<void> {
  const keys = [...restored].filter((key) => MADE_BY_THE_SITE.test(key));
  await client.query(
    `insert into loose_files (key, noted_at)
     select key, now() from unnest($1::text[], $2::text[]) file (key, original)
     where not exists (
       select from (
         select key from uploads
         union select key from video_files
         union select unnest(array[pdf, video, thumbnail]) from drills
         union select value #>> '{}' from settings
       ) known where known.key = file.original)
     on conflict do nothing`,
    [keys, keys.map(originalKey)],
  );
}
