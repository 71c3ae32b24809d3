// Drillbook as its owner runs it: the command, on a data folder and a database of its own.
import { createHash, randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import supertest from 'supertest';
import { SCHEMAS_FOLDER } from '../../src/platform/backup/known-schemas';
import { loadConfig } from '../../src/platform/config/load-config';
import { startDatabaseServer } from '../../src/platform/database/database-server';
import { withClient } from '../../src/platform/database/with-client';
import { CalledCommand, type Command, SpawnedCommand } from './command';
import { embeddedDatabases } from './embedded';
import { KeptDatabase } from './kept-database';
import { eventually, freePort } from './waiting';

export const POSTGRES = process.env.TEST_DATABASE_URL;

export async function onDatabase<T>(
  env,
  work: (client) => Promise<T>,
  start = startDatabaseServer,
) {
  const database = await start(loadConfig(env));
  return withClient(database, work).finally(database.stop);
}

/** Creating an embedded database takes seconds, so a run does it once, and only if a test asks. */
async function emptyEmbeddedFolder() {
  if (process.env.TEST_PGLITE) return (await embeddedDatabases()).template;
  const folder = join(process.env.TEST_FOLDER!, 'empty');
  if (fs.existsSync(folder)) return folder;
  const DATA_DIR = fs.mkdtempSync(`${folder}-`);
  await (await startDatabaseServer(loadConfig({ DATA_DIR }))).stop();
  // The rename fails if another worker has been quicker.
  return fs.promises.rename(DATA_DIR, folder).then(
    () => folder,
    () => DATA_DIR,
  );
}

export class Installation {
  url: string;
  private server?: Command;
  private readonly commands: Command[] = [];
  private readonly database = new KeptDatabase();

  constructor(readonly env: Record<string, string>) {}

  /** Starts a command in this process. */
  start(args: string[], { env = {} } = {}) {
    const options = { startDatabase: this.database.start };
    const command = new CalledCommand(args, { ...this.env, ...env }, options);
    this.commands.push(command);
    return command;
  }

  /** Starts the built program. */
  async spawn(args: string[], { env = {}, ...options } = {}) {
    await this.database.close();
    const command = new SpawnedCommand(args, { ...this.env, ...env }, options);
    this.commands.push(command);
    return command;
  }

  /** Ends whatever is still running. */
  async close() {
    for (const command of this.commands) {
      command.signal(command instanceof SpawnedCommand ? 'SIGKILL' : 'SIGTERM');
      await command.ended;
    }
    await this.database.close();
  }

  run(...args: string[]) {
    return this.start(args).ended;
  }

  async runSpawned(args: string[], options = {}) {
    return (await this.spawn(args, options)).ended;
  }

  /** Runs a command that must succeed, and resolves to what it printed. */
  async succeed(...args: string[]) {
    const result = await this.run(...args);
    expect(result).toEqual({ code: 0, output: expect.not.stringContaining('Warning') });
    return result.output;
  }

  async serve(env = {}, how: 'start' | 'spawn' = 'start') {
    const PORT = String(await freePort());
    this.url = `http://127.0.0.1:${PORT}`;
    this.server = await this[how]([], { env: { PORT, RATE_LIMIT: 'off', ...env } });
    await this.server.printed('Its data is in');
  }

  async stop() {
    this.server!.signal('SIGTERM');
    expect((await this.server!.ended).code).toBe(0);
  }

  get guest() {
    return supertest(this.url);
  }

  /** Waits for a mail in the local mailbox. */
  async mailTo(to: string, subject: string) {
    const { mailboxUrl } = (await this.guest.get('/api/site')).body.localMode;
    const find = async () =>
      (await supertest(mailboxUrl).get('/messages').query({ to })).body.find(
        (mail) => mail.subject === subject,
      );
    return eventually(subject, find, 120_000);
  }

  connect<T>(work: (client) => Promise<T>) {
    return onDatabase(this.env, work, this.database.start);
  }

  sql(text: string) {
    return this.connect(async (client) => [await client.query(text)].flat().at(-1).rows);
  }

  /** The checksum of each file in the data folder, apart from the database and notes on it. */
  files() {
    const root = this.env.DATA_DIR;
    const found = fs
      .readdirSync(root, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => relative(root, join(entry.parentPath, entry.name)))
      .filter((path) => !['database', SCHEMAS_FOLDER].includes(path.split('/')[0]));
    const checksum = (path) => createHash('sha1').update(fs.readFileSync(join(root, path)));
    return Object.fromEntries(found.map((path) => [path, checksum(path).digest('hex')]));
  }

  /** Every row, sequence, constraint, trigger, owed job and file, read without the backup's code. */
  contents({ except = [] as string[] } = {}) {
    return this.connect(async (client) => {
      await client.query(`set timezone = 'UTC'; set extra_float_digits = 3`);
      const list = async (query: string): Promise<string[]> =>
        (await client.query(`select it::text as it from (${query}) it`)).rows
          .map(({ it }) => it)
          .filter((it) => !except.some((name) => it.includes(name)))
          .sort();
      const tables = {};
      for (const name of await list(`select tablename from pg_tables where schemaname = 'public'`))
        tables[name] = await list(`select * from ${name.slice(1, -1)}`);
      return {
        tables,
        sequences: await list('select sequencename, last_value from pg_sequences'),
        foreignKeys: await list(`select conname, pg_get_constraintdef(oid), convalidated
          from pg_constraint where contype = 'f' and connamespace = 'public'::regnamespace`),
        triggers: await list('select tgname, tgenabled from pg_trigger where not tgisinternal'),
        jobs: await list(`select id, name, data, created_on, start_after, expire_in, retry_limit
          from pgboss.job where state <= 'active'`),
        files: this.files(),
      };
    });
  }
}

/** Makes installations in a scratch folder, and clears everything away after the file's tests. */
export function useInstallations() {
  const folder = fs.mkdtempSync(join(tmpdir(), 'drillbook-backup-'));
  const sites: Installation[] = [];
  const databases: string[] = [];
  const asSuperuser = (statement: string) =>
    onDatabase({ DATA_DIR: folder, DATABASE_URL: POSTGRES }, (client) => client.query(statement));

  afterAll(async () => {
    for (const site of sites) await site.close();
    for (const name of databases) {
      await asSuperuser(`drop database ${name} with (force)`);
      await asSuperuser(`drop role ${name}`);
    }
    fs.rmSync(folder, { recursive: true, force: true });
  }, 120_000);

  /** Nothing there yet, not even an empty database. */
  function bare(env = {}) {
    const DATA_DIR = fs.mkdtempSync(join(folder, 'data-'));
    const site = new Installation({ DATA_DIR, TMPDIR: folder, ...env });
    sites.push(site);
    return site;
  }

  async function embedded() {
    const site = bare();
    fs.cpSync(await emptyEmbeddedFolder(), site.env.DATA_DIR, { recursive: true });
    // The sites of a run share their notes on what the migrations make, so each list is tried once.
    const notes = join(process.env.TEST_FOLDER!, SCHEMAS_FOLDER);
    fs.mkdirSync(notes, { recursive: true });
    fs.symlinkSync(notes, join(site.env.DATA_DIR, SCHEMAS_FOLDER));
    return site;
  }

  /** As an ordinary owner of the database, whose defaults would spoil values that relied on them. */
  async function postgresIfAtHand() {
    if (!POSTGRES) return embedded();
    const name = `drillbook_test_${randomUUID().replaceAll('-', '')}`;
    await asSuperuser(`create role ${name} login password '${name}';
      alter role ${name} set extra_float_digits = -5;
      alter role ${name} set timezone = 'Asia/Kathmandu'`);
    await asSuperuser(`create database ${name} owner ${name}`);
    databases.push(name);
    const url = Object.assign(new URL(POSTGRES), {
      username: name,
      password: name,
      pathname: name,
    });
    return bare({ DATABASE_URL: url.href });
  }

  return { folder, bare, embedded, postgresIfAtHand };
}

export const refusal = (text: string) => ({ code: 1, output: expect.stringContaining(text) });
