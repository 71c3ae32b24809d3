// What the two commands refuse before they touch anything.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { Archive } from '../../src/platform/backup/read-archive';
import { type Entries, FIXTURE, repacked, saved } from '../support/archives';
import { refusal, useInstallations } from '../support/installation';

const { folder, bare } = useInstallations();
const whole = readFileSync(FIXTURE);

const bytes = (content: Buffer | string) => async () => saved(folder, content);
const changed = (change: (entries: Entries) => unknown, options?) => () =>
  repacked(folder, change, options);
const adding = (name: string, content: string | { linkname: string } = 'x') =>
  changed((entries) => entries.set(name, content));
const manifestWith = (fields: object) =>
  changed((entries) => {
    const manifest = JSON.parse(entries.get('manifest.json')!.toString());
    entries.set('manifest.json', JSON.stringify({ ...manifest, ...fields }));
  });
const check = async (file: string) => (await Archive.open(file)).close();

const NOT_A_BACKUP = 'is not a Drillbook backup';
const STRANGE_ENTRY = 'is damaged: it holds an entry that no backup has';
const NEWER = 'is from a newer release of Drillbook';
const keepChecksums = true;

it.each([
  ['is cut off', bytes(whole.subarray(0, whole.length >> 1)), 'is cut off'],
  ['is a spreadsheet', bytes('title,tags\nRondo,passing\n'), NOT_A_BACKUP],
  ['is from a newer release', manifestWith({ release: '10.0.0' }), `${NEWER} (10.0.0)`],
  ['has an entry that leads outside', adding('files/../outside'), STRANGE_ENTRY],
])('restore refuses a file that %s, and makes nothing', async (_case, make, reason) => {
  const [site, file] = [bare(), await make()];
  expect(await site.run('restore', file, '--force')).toEqual(refusal(`${file} ${reason}`));
  expect(readdirSync(site.env.DATA_DIR)).toEqual([]);
});

it.each([
  ['does not exist', async () => join(folder, 'absent'), 'There is no file'],
  ['is a folder', async () => folder, NOT_A_BACKUP],
  ['is empty', bytes(''), 'is cut off: it is empty'],
  ['is a video', async () => 'samples/drills/passing-triangle/video.mp4', NOT_A_BACKUP],
  ['is an SQL dump', bytes(gzipSync('select 1;\n'.repeat(500))), NOT_A_BACKUP],
  ['is another tar', changed((entries) => entries.delete('manifest.json')), NOT_A_BACKUP],
  ["has another program's manifest", manifestWith({ format: 'other' }), NOT_A_BACKUP],
  ['has a newer format', manifestWith({ formatVersion: 2, tables: 0 }), `${NEWER} (backup format`],
  ['has a newer migration', manifestWith({ migrations: ['9999-x'] }), `${NEWER} (migration 9999-x`],
  ['has half a manifest', manifestWith({ tables: [{}] }), 'its manifest is incomplete'],
  [
    'lacks a table',
    changed((entries) => entries.delete('tables/users.jsonl')),
    'is damaged: tables/users.jsonl is missing',
  ],
  [
    'lacks a stored file',
    changed((entries) => entries.delete([...entries.keys()].at(-1)!), { keepChecksums }),
    /is damaged: files\/\S+ is missing/,
  ],
  [
    'has a changed table',
    changed((entries) => entries.set('tables/users.jsonl', ''), { keepChecksums }),
    'is damaged: tables/users.jsonl does not match its checksum',
  ],
  ['has an absolute name', adding(join(folder, 'outside')), STRANGE_ENTRY],
  ['has a name that climbs', adding('files/media/../../outside'), STRANGE_ENTRY],
  ['has a name that climbs on Windows', adding('files/..\\outside'), STRANGE_ENTRY],
  ['has a name beside the storage', adding('files-outside/x'), STRANGE_ENTRY],
  ['has a link', adding('files/media/link', { linkname: folder }), STRANGE_ENTRY],
])('the check refuses a file that %s', async (_case, make, reason) => {
  await expect(check(await make())).rejects.toThrow(reason);
});

const spread = (from: number, to: number) =>
  Array.from({ length: 25 }, (_, step) => Math.round(from + ((to - from) * step) / 24));

it('an archive is called cut off wherever it ends early', async () => {
  for (const length of spread(2, whole.length - 1))
    await expect(check(saved(folder, whole.subarray(0, length)))).rejects.toThrow('is cut off');
});

it('an archive is refused wherever a byte is wrong', async () => {
  // The first ten bytes are gzip's own label, which says nothing about the content.
  for (const at of [...spread(10, 1000), ...spread(1000, whole.length - 1)]) {
    const spoiled = Buffer.from(whole);
    spoiled[at] ^= 0xff;
    await expect(check(saved(folder, spoiled))).rejects.toThrow(/is damaged|is cut off/);
  }
});

it('an archive that a browser has unzipped is taken, unless it is cut off', async () => {
  const tar = gunzipSync(whole);
  await expect(check(saved(folder, tar))).resolves.toBeUndefined();
  for (const length of [...spread(512, tar.length - 2048), tar.lastIndexOf('SHA256SUMS')])
    await expect(check(saved(folder, tar.subarray(0, length)))).rejects.toThrow('is cut off');
});

it('backup refuses a folder that holds no site, and makes none', async () => {
  const site = bare();
  expect(await site.run('backup', join(site.env.DATA_DIR, 'site.tar.gz'))).toEqual(
    refusal(`There is no site in ${site.env.DATA_DIR}`),
  );
  expect(readdirSync(site.env.DATA_DIR)).toEqual([]);
});
