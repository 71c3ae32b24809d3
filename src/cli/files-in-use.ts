import type { ClientBase } from 'pg';

/** The keys of the uploads that some drill uses. */
export async function filesInUse(client: ClientBase): Promise<string[]> {
  const { rows } = await client.query<{ key: string }>(
    'select key from uploads intersect select unnest(array[pdf, video, thumbnail]) from drills',
  );
  return rows.map(({ key }) => key);
}
