// A data folder and a database for one test site.
import { randomBytes } from 'node:crypto';
import { cp, mkdtemp, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { withApplication } from '../../src/cli/with-application';
import { StarterLibrary } from '../../src/modules/catalog';
import { loadConfig } from '../../src/platform/config/load-config';
import { Database } from '../../src/platform/database/database';
import type { DatabaseServer } from '../../src/platform/database/database-server';
import { withClient } from '../../src/platform/database/with-client';
import { JobQueue } from '../../src/platform/jobs/job-queue';
import { embeddedDatabases } from './embedded';
import { dropEverything, restoreSnapshot, type Snapshot, takeSnapshot } from './snapshot';

const POSTGRES = process.env.TEST_DATABASE_URL;

export interface Storage {
  /** The variables that point a site or a command here. */
  env: { DATA_DIR: string; DATABASE_URL?: string };
  /** Set if the database is already running. */
  database?: DatabaseServer;
  remove: () => Promise<void>;
}

const newFolder = () => mkdtemp(join(process.env.TEST_FOLDER!, 'data-'));
const removeFolder = (path: string) => rm(path, { recursive: true, force: true });
const copyFiles = (from: string, to: string) =>
  cp(join(from, 'files'), join(to, 'files'), { recursive: true });

function running(url: string, embedded: boolean): DatabaseServer {
  return { url, embedded, shared: false, lost: new Promise(() => {}), stop: async () => {} };
}

async function onPostgres(statement: string) {
  await withClient({ url: POSTGRES!, embedded: false }, (client) => client.query(statement));
}

async function newPostgresDatabase(template = 'template1') {
  const name = process.env.TEST_DATABASE_PREFIX + randomBytes(6).toString('hex');
  await onPostgres(`create database ${name} template ${template}`);
  const { href } = Object.assign(new URL(POSTGRES!), { pathname: name });
  const env = { DATA_DIR: await newFolder(), DATABASE_URL: href };
  const remove = async () => {
    await onPostgres(`drop database ${name} with (force)`);
    await removeFolder(env.DATA_DIR);
  };
  return { name, env, database: running(href, false), remove };
}

/** An empty data folder and an empty database. */
export async function emptyStorage(): Promise<Storage> {
  if (POSTGRES) return newPostgresDatabase();
  const DATA_DIR = await newFolder();
  await cp((await embeddedDatabases()).template, DATA_DIR, { recursive: true });
  return { env: { DATA_DIR }, remove: () => removeFolder(DATA_DIR) };
}

/** Migrates and adds the three samples. This configuration stores no sandbox prices and no secret. */
async function addSamples(env: Storage['env']) {
  const config = loadConfig({
    ...env,
    PUBLIC_URL: 'http://drills.example.com',
    JWT_SECRET: 'a secret that signs nothing, for the template',
  });
  await withApplication(config, process, async (app) => {
    await app.get(StarterLibrary).installOnce(config);
    // A first start queues all recurring work, which finds nothing to do on a new site.
    const queue = app.get(JobQueue);
    await queue.startWorking();
    await queue.beforeApplicationShutdown();
    await app.get(Database).query('delete from pgboss.job');
  });
}

let template: ReturnType<typeof newPostgresDatabase>;

async function copyOfTemplate(): Promise<Storage> {
  template ??= newPostgresDatabase().then((made) => addSamples(made.env).then(() => made));
  const { name, env } = await template;
  const copy = await newPostgresDatabase(name);
  await copyFiles(env.DATA_DIR, copy.env.DATA_DIR);
  return copy;
}

let pristine: { snapshot: Snapshot; folder: string } | undefined;
let isLent = false;

/**
 * The embedded database has no templates, and takes a second to start. So each worker has one that
 * keeps running, and its rows are put back for each site.
 */
async function workersEmbeddedDatabase(): Promise<Storage> {
  isLent = true;
  const { workers } = await embeddedDatabases();
  const { dataDir, url } = workers[Number(process.env.JEST_WORKER_ID) - 1];
  const env = { DATA_DIR: dataDir };
  const database = running(url, true);
  for (const name of await readdir(dataDir))
    if (!name.startsWith('database')) await removeFolder(join(dataDir, name));

  await withClient(database, async (client) => {
    if (pristine && (await restoreSnapshot(client, pristine.snapshot)))
      return copyFiles(pristine.folder, dataDir);
    await dropEverything(client);
    await addSamples(env);
    pristine = { snapshot: await takeSnapshot(client), folder: await newFolder() };
    await copyFiles(dataDir, pristine.folder);
  });
  return { env, database, remove: async () => void (isLent = false) };
}

/** A migrated database with the three samples, and a data folder with their videos. */
export async function storageWithSamples(): Promise<Storage> {
  if (POSTGRES) return copyOfTemplate();
  if (!isLent) return workersEmbeddedDatabase();
  const storage = await emptyStorage();
  await addSamples(storage.env);
  return storage;
}
