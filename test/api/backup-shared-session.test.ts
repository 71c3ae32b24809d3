// A command shares the embedded database's one session with the server. Their statements must not mix.
import { Client } from 'pg';
import { loadConfig } from '../../src/platform/config/load-config';
import { startDatabaseServer } from '../../src/platform/database/database-server';
import { useInstallations } from '../support/installation';

jest.setTimeout(240_000);

const { embedded } = useInstallations();
let database: Awaited<ReturnType<typeof startDatabaseServer>>;
let command: Client;

async function connect() {
  const client = new Client(database.url).on('error', () => undefined);
  await client.connect();
  return client;
}

/** Runs a statement up to its last message, and resolves to a function that sends that. */
function allButSync(client: Client, text: string) {
  return new Promise<() => void>((resolve, reject) => {
    let wire;
    client.query({
      submit(connection) {
        wire = connection;
        wire.parse({ text });
        wire.bind({});
        wire.execute({});
        wire.flush();
      },
      handleCommandComplete: () => resolve(() => wire.sync()),
      handleReadyForQuery: () => undefined,
      handleError: reject,
    } as never);
  });
}

beforeAll(async () => {
  database = await startDatabaseServer(loadConfig((await embedded()).env));
  command = await connect();
  await command.query('create table written (word text)');
});
afterAll(async () => {
  await command.end();
  await database.stop();
});

it("a command's rollback does not undo the statement that the server is in", async () => {
  const server = await connect();
  const finish = await allButSync(server, `insert into written values ('kept')`);
  const rolledBack = command.query('begin; rollback');
  finish();
  await rolledBack;
  expect((await server.query('select word from written')).rows).toEqual([{ word: 'kept' }]);
  await server.end();
});

it('a connection that dies within a statement blocks nobody', async () => {
  const dying = await connect();
  await allButSync(dying, 'delete from written where false');
  await dying.end();
  expect((await command.query('select 1 as one')).rows).toEqual([{ one: 1 }]);
});

it('answers meant for a connection that has died reach no other', async () => {
  const dying = await connect();
  dying.connection.parse({ text: `select 'stale' as word` });
  dying.connection.bind({});
  dying.connection.execute({});
  await dying.end();
  expect((await command.query('select $1::text as word', ['fresh'])).rows).toEqual([
    { word: 'fresh' },
  ]);
});
