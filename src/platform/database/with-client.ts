import { Client, type ClientBase } from 'pg';
import { StartupError } from '../startup-error';
import type { DatabaseServer } from './database-server';

/** A connection apart from the application, whose start would migrate the database. */
export async function withClient<T>(
  server: DatabaseServer,
  work: (client: ClientBase) => Promise<T>,
  connectionTimeoutMillis = 60_000,
): Promise<T> {
  const client = new Client({ connectionString: server.url, connectionTimeoutMillis });
  // A connection that breaks while idle fails its next statement.
  client.on('error', () => undefined);
  await client.connect().catch((error: unknown) => {
    const { message, code } = error as NodeJS.ErrnoException;
    const which = server.embedded ? 'The embedded database' : 'The database in DATABASE_URL';
    throw new StartupError(`${which} can't be reached: ${message || String(code)}`);
  });
  try {
    return await work(client);
  } finally {
    await client.end();
  }
}
