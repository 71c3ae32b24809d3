// The embedded database's own process. It starts in DATA_DIR and exits when its parent does.
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rename, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { PGlite } from '@electric-sql/pglite';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { PGLiteSocketServer } from '@electric-sql/pglite-socket';
import { claimWorkingFolder } from './folder-lock';
import { keepingStatementsWhole } from './whole-statements';

export type PgliteReport = { socketFolder: string; shared: boolean } | { error: string };

const FOLDER = 'database';

// By default V8 optimizes much of the engine during a start or a short command, which costs more than
// the work itself. With this budget it optimizes only what a busy site keeps running.
setFlagsFromString('--wasm-tiering-budget=2000000000');

function open(folder: string): Promise<PGlite> {
  return PGlite.create(resolve(folder), { extensions: { pg_trgm } });
}

/** A first start that is cut off must not leave half a database under the real name. */
async function createFolder(): Promise<void> {
  const unfinished = `${FOLDER}.new`;
  await rm(unfinished, { recursive: true, force: true });
  await (await open(unfinished)).close();
  await rename(unfinished, FOLDER);
}

/** After a fault of the engine's own, pglite-socket would never answer again. A new process does. */
function crash(error: unknown): never {
  console.error('The embedded database failed:', error);
  process.exit(1);
}

function report(message: PgliteReport): void {
  if (process.connected) process.send?.(message);
}

async function run(parentGone: Promise<unknown>): Promise<void> {
  let announce: (socketFolder: string) => void = () => undefined;
  let address = new Promise<string>((done) => (announce = done));

  const claim = await claimWorkingFolder(() => address);
  if ('heldBy' in claim) {
    report({ socketFolder: claim.heldBy, shared: true });
    await parentGone;
    return;
  }

  if (!existsSync(FOLDER)) await createFolder();
  const db = await open(FOLDER);
  // Only this user can enter a folder made by mkdtemp; the socket itself asks for no password.
  // After a crash, the parent names the folder that its connections already lead to.
  const socketFolder = process.argv[2] ?? (await mkdtemp(join(tmpdir(), 'drillbook-')));
  await mkdir(socketFolder, { recursive: true, mode: 0o700 });
  const path = join(socketFolder, '.s.PGSQL.5432');
  await rm(path, { force: true });
  const server = new PGLiteSocketServer({
    db: keepingStatementsWhole(db, crash),
    path,
    maxConnections: 8,
  });
  await server.start();
  announce(socketFolder);
  report({ socketFolder, shared: false });

  await parentGone;
  address = new Promise(() => undefined);
  await server.stop();
  await db.close();
  await rm(socketFolder, { recursive: true, force: true });
  claim.release();
}

// Ctrl-C reaches the whole process group. The parent still needs its database while it winds down.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => undefined);

const parentGone = new Promise<void>((done) => {
  if (process.connected) process.once('disconnect', done);
  else done();
});

void run(parentGone)
  .catch(async (error: unknown) => {
    report({ error: error instanceof Error ? error.message : JSON.stringify(error) });
    await parentGone;
  })
  .finally(() => process.exit());
