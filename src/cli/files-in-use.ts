import type { ClientBase } from 'pg';
import { hasTable } from '../platform/backup/connection';

/** The keys of the uploads that some drill uses, and of the files made from them. */
export async function filesInUse(client: ClientBase): Promise<string[]> {
  const { rows } = await client.query<{ key: string }>(
    'select key from uploads intersect select unnest(array[pdf, video, thumbnail]) from drills',
  );
  const uploads = rows.map(({ key }) => key);
  // The site may not have been migrated yet.
  if (!(await hasTable(client, 'video_files'))) return uploads;
  const made = await client.query<{ key: string }>(
    'select key from video_files where unused_since is null and video_key = any($1)',
    [uploads],
  );
  return [...uploads, ...made.rows.map(({ key }) => key)];
}
