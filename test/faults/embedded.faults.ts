import { once } from 'node:events';
import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { useLoadedSite } from './support/scenario';
import { beginUpload, expectNoOrphans, sigterm, uploadCutOff } from './support/shared-scenarios';

const site = useLoadedSite('embedded, on disk');
const { world, survive } = site;

it('starts at once after kill -9, while its former database is still closing', () =>
  survive({
    begin: () => beginUpload(site).then(() => world.signal('SIGKILL')),
    until: () => true,
    end: () => world.start(),
    breaks: 'the site',
  }));

it('starts at once after kill -9 of both processes, whose locks are left behind', () =>
  survive({
    begin: async () => {
      await world.signal('SIGKILL', { group: true });
      const lock = join(world.env.DATA_DIR, 'database.lock');
      expect(existsSync(lock)).toBe(true);
      // As if it had been killed in the instant in which it claims the folder.
      mkdirSync(`${lock}.claim`);
    },
    until: () => true,
    end: () => world.start(),
    breaks: 'the site',
  }));

it.each(['once', 'again'])('starts the database anew when that is killed %s', async () => {
  const killed = world.databasePid();
  await survive({
    begin: () => process.kill(killed, 'SIGKILL'),
    until: () => true,
    end: () => undefined,
    breaks: 'the database',
  });
  expect(world.databasePid()).not.toBe(killed);
});

it('exits when the database fails to start five times, and has lost nothing', async () => {
  const folder = join(world.env.DATA_DIR, 'database');
  const [pid, exited] = [world.databasePid(), once(world.app, 'close')];
  process.kill(pid, 'SIGSTOP');
  renameSync(folder, `${folder}.aside`);
  writeFileSync(folder, '');
  process.kill(pid, 'SIGKILL');
  const [code] = await exited;
  rmSync(folder);
  renameSync(`${folder}.aside`, folder);
  expect([code, world.output]).toEqual([1, expect.stringContaining('did not start again')]);
  await world.start();
  await site.expectWritesKept({ all: true });
});

it('answers 503 while the database is frozen', () =>
  survive({
    begin: () => process.kill(world.databasePid(), 'SIGSTOP'),
    end: () => process.kill(world.databasePid(), 'SIGCONT'),
    breaks: 'the database',
    // It gets 20 s, because it may be busy with a backup.
    promptMs: 25_000,
  }));

it('keeps nothing of an upload that is cut off', () => uploadCutOff(site));

it('has by now sent every mail it owes, and made every payer Pro', site.expectDebtsPaid);

it('finishes the requests in flight on SIGTERM', () => sigterm(site));

it('still has every write that it acknowledged', () => site.expectWritesKept({ all: true }));

it('leaves no orphan files for good', () => expectNoOrphans(site));
