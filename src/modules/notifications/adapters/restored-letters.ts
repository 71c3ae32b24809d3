import type { ClientBase } from 'pg';

/**
 * A backup can't know what was sent after it was made. So in a restored site, a letter that was
 * scheduled or had readers waiting is left to an admin, with a warning. Resolves to how many there are.
 */
export async function holdRestoredLetters(client: ClientBase): Promise<number> {
  const { rowCount } = await client.query(
    `update letters set held_because = 'restored', send_at = null,
       status = case status when 'scheduled' then 'draft' else 'stopped' end
     where status in ('scheduled', 'sending', 'stopped')`,
  );
  return rowCount ?? 0;
}
