// A command shares the embedded database's one session with the server. Their statements must not mix.
import { Client } from 'pg';
import { loadConfig } from '../../src/platform/config/load-config';
import { startDatabaseServer } from '../../src/platform/database/database-server';
import { useInstallations } from '../support/installation';

jest.setTimeout(240_000);

const { embedded } = useInstallations();

it("a command's rollback loses none of the server's writes", async () => {
  const database = await startDatabaseServer(loadConfig((await embedded()).env));
  const [server, command] = [new Client(database.url), new Client(database.url)];
  try {
    for (const client of [server, command]) await client.connect();
    await server.query('create table written (words text)');
    let writing = true;
    const rollingBack = (async () => {
      while (writing) {
        await command.query('begin isolation level repeatable read');
        await command.query('rollback');
      }
    })();
    const writes = (async () => {
      // Long enough to arrive in several pieces.
      for (let n = 0; n < 50; n++)
        await server.query('insert into written values ($1)', ['x'.repeat(200_000)]);
    })().finally(() => (writing = false));
    await Promise.all([writes, rollingBack]);
    expect((await server.query('select from written')).rowCount).toBe(50);
  } finally {
    for (const client of [server, command]) await client.end();
    await database.stop();
  }
});
