import type { ClientBase } from 'pg';

const LOCK = `hashtextextended('drillbook in use', 0)`;
const LOCK_NOT_AVAILABLE = '55P03';

/** Tells a restore, for as long as this connection lives, that the database is in use. */
export async function markInUse(connection: ClientBase): Promise<void> {
  await connection.query(`select pg_advisory_lock_shared(${LOCK})`);
}

/**
 * Keeps every other Drillbook process out until this connection ends. Resolves to false if one is
 * connected. A server always is, because its workers keep polling.
 */
export async function claimSoleUse(connection: ClientBase): Promise<boolean> {
  try {
    // The connections of a server that has just stopped take a moment to end.
    await connection.query(`set local lock_timeout = '1s'; select pg_advisory_lock(${LOCK})`);
    return true;
  } catch (error) {
    if ((error as { code?: string }).code === LOCK_NOT_AVAILABLE) return false;
    throw error;
  }
}
