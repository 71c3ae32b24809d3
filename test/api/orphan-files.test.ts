// What a crash leaves in either store goes in the end, and nothing else does.
import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Readable } from 'node:stream';
import sharp from 'sharp';
import { noteStrays } from '../../src/cli/restore-strays';
import { DAY, HOUR } from '../../src/kernel/clock';
import { FileStorage } from '../../src/kernel/file-storage';
import { Settings } from '../../src/modules/settings';
import { holdFiles, releaseFiles } from '../../src/platform/backup/file-hold';
import { storedKeys } from '../../src/platform/backup/stored-site';
import { loadConfig } from '../../src/platform/config/load-config';
import { startDatabaseServer } from '../../src/platform/database/database-server';
import { withClient } from '../../src/platform/database/with-client';
import { FileReceiver } from '../../src/platform/files/receive-file';
import { MINIO, useMinio } from '../support/minio';
import { type TestSite, useSite } from '../support/site';

const PDF = Buffer.from('%PDF-1.4\n%%EOF');
const picture = () =>
  sharp({ create: { width: 8, height: 8, channels: 3, background: 'green' } })
    .png()
    .toBuffer();

const setLogo = async (site: TestSite, status = 204) =>
  void (await site.admin
    .put('/api/admin/branding/logo')
    .attach('file', await picture(), 'logo.png')
    .expect(status));

function later(site: TestSite, time: number) {
  site.clock.advance(time);
  return site.runSchedule();
}

function leavesNoOrphans(site: TestSite) {
  const storage = () => site.app.get(FileStorage);
  const keys = async () => [...(await storedKeys(storage()))].sort();
  const uploads = () => site.sql('select key from uploads order by key');
  afterEach(() => jest.restoreAllMocks());

  it('files that lost their rows, and rows that got no file, go once old and not held', async () => {
    const unknown = `/media/pdf/${randomUUID()}.pdf`;
    await storage().put(unknown, Readable.from(PDF));
    await site.addDrill({ thumbnail: await site.upload('thumbnail', await picture()) });
    await setLogo(site);
    // The logo is replaced, and the site dies before it deletes the former one.
    const { logoUrl: former } = (await site.guest.get('/api/site')).body;
    jest.spyOn(storage(), 'delete').mockRejectedValueOnce(new Error('Killed'));
    await setLogo(site);
    const kept = { keys: (await keys()).filter((key) => key !== former), rows: await uploads() };

    // It dies between a logo's file and its setting, and between an upload's row and its file.
    jest.spyOn(site.app.get(Settings), 'update').mockRejectedValueOnce(new Error('Killed'));
    await setLogo(site, 500);
    jest.spyOn(storage(), 'put').mockRejectedValueOnce(new Error('Killed'));
    await site.admin.post('/api/admin/uploads?kind=pdf').attach('file', PDF, 'a.pdf').expect(500);
    // A restore brings back a file that is newer than its archive's rows, among the others.
    const stray = `/media/video/${randomUUID()}.mp4`;
    await storage().put(stray, Readable.from(PDF));
    const restored = [stray, ...kept.keys.filter((key) => key !== unknown)];
    const database = await startDatabaseServer(loadConfig(site.env));

    await withClient(database, async (client) => {
      await noteStrays(client, restored);
      await later(site, 2 * HOUR);
      expect(await keys()).toHaveLength(kept.keys.length + 3);
      expect(await uploads()).toHaveLength(kept.rows.length + 1);
      await holdFiles(client);
      await later(site, 4 * DAY);
      expect(await keys()).toHaveLength(kept.keys.length + 3);
      await releaseFiles(client);
    }).finally(database.stop);

    await site.retryJobs();
    expect({ keys: await keys(), rows: await uploads() }).toEqual(kept);
    expect(await site.sql('select from loose_files')).toEqual([]);
  });
}

describe('on disk', () => {
  const site = useSite();
  leavesNoOrphans(site);

  it('unfinished files and scratch uploads go after a day', async () => {
    const left = (name: string, age: number) => {
      const path = join(site.env.DATA_DIR!, name.replace('*', randomUUID()));
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, 'half');
      utimesSync(path, new Date(), new Date(Date.now() - age));
      return path;
    };
    const names = ['incoming/*', 'files/media/video/a.mp4.*.part'];
    const old = names.map((name) => left(name, 2 * DAY));
    const kept = [...names.map((name) => left(name, HOUR)), left('files/mine.part', 2 * DAY)];
    await later(site, HOUR);
    await site.app.get(FileReceiver).clearLeftovers();
    expect([...old, ...kept].filter(existsSync)).toEqual(kept);
  });
});

(MINIO ? describe : describe.skip)('in a bucket', () => {
  const minio = useMinio();
  const site = useSite(async () => (await minio.bucket()).env);
  leavesNoOrphans(site);

  it('a store that is down gives 503s, uses no download, and is used again once back', async () => {
    const drill = await site.addDrill({ pdf: await site.upload('pdf', PDF) });
    const { client } = await site.member();
    const download = (id: string) => client.post(`/api/drills/${id}/download`);
    const { url } = (await site.admin.post(`/api/drills/${drill.id}/download`).expect(200)).body;
    const { logoUrl } = (await site.guest.get('/api/site')).body;

    await minio.stop();
    const answers = await Promise.all([
      download(drill.id),
      download('passing-triangle'),
      site.guest.get(url),
      site.guest.get(logoUrl).set('Range', 'bytes=0-1'),
      site.admin.post('/api/admin/uploads?kind=pdf').attach('file', PDF, 'a.pdf'),
    ]);
    expect(answers.map(({ status, body }) => [status, body.code])).toEqual(
      answers.map(() => [503, 'unavailable']),
    );
    expect(await site.sql('select from download_events')).toEqual([]);
    await site.guest.get('/api/drills').expect(200);
    await site.admin.get('/api/admin/system').expect(200);

    await minio.start();
    await site.guest.get((await download(drill.id).expect(200)).body.url).expect(200);
  });
});
