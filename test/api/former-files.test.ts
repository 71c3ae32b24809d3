import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DAY, HOUR } from '../../src/kernel/clock';
import { useSite } from '../support/site';

const site = useSite();

const PDF = readFileSync('test/fixtures/card.pdf');
const OTHER_PDF = readFileSync('test/fixtures/other-card.pdf');
const FILES = {
  pdf: PDF,
  video: readFileSync('samples/drills/passing-triangle/video.mp4'),
  thumbnail: readFileSync('test/fixtures/thumbnail.jpg'),
};

const upload = (kind: string) => site.upload(kind, FILES[kind], `first ${kind}`);
const all = async () => ({
  pdf: await upload('pdf'),
  video: await upload('video'),
  thumbnail: await upload('thumbnail'),
});
const open = async (id: string) => (await site.admin.get(`/api/drills/${id}`).expect(200)).body;
const change = ({ id, title }, changes: object) =>
  site.admin
    .put(`/api/admin/drills/${id}`)
    .send({ id, title, ...changes })
    .expect(200);
const formerOf = async ({ title }) =>
  (await site.admin.get('/api/admin/former-files').expect(200)).body.items.filter(
    (it) => it.drillTitle === title,
  );
const bringBack = ({ id }) => site.admin.post(`/api/admin/former-files/${id}/bring-back`);

it('brings back a replaced file, and keeps the one that it replaces in turn', async () => {
  const files = await all();
  const drill = await site.addDrill(files);
  const newer = await site.upload('pdf', OTHER_PDF, 'second.pdf');
  await change(drill, { id: 'renamed', pdf: newer, video: '' });
  const [video, pdf, ...others] = await formerOf(drill);
  expect(others).toEqual([]);
  expect(video).toMatchObject({ key: files.video, drillId: 'renamed', isReplaced: false });
  expect(pdf).toMatchObject({ key: files.pdf, fileName: 'first pdf', isReplaced: true });
  await site.guest.get(files.video).expect(404);

  await bringBack(pdf).expect(200);
  await bringBack(video).expect(200);
  expect(await open('renamed')).toMatchObject({ ...files, published: true });
  expect(await formerOf(drill)).toMatchObject([{ fileName: 'second.pdf' }]);
  await bringBack(pdf).expect(404);
});

it('brings a deleted drill’s files back as a draft that is still Pro, at a free address', async () => {
  const files = await all();
  const earlier = await upload('pdf');
  const drill = await site.addDrill({ ...files, pdf: earlier, isPro: true });
  await change(drill, { pdf: files.pdf });
  await site.admin
    .post('/api/admin/drills/bulk')
    .send({ ids: [drill.id], action: 'delete' })
    .expect(200);
  await site.addDrill({ id: drill.id, title: 'Another drill' });
  const former = await formerOf(drill);
  expect(former.map(({ drillId }) => drillId)).toEqual([null, null, null, null]);

  const { body } = await bringBack(former.find(({ kind }) => kind === 'video')).expect(200);
  expect(body).toMatchObject({ drillId: `${drill.id}-2`, isNewDraft: true });
  expect(await open(body.drillId)).toMatchObject({ ...files, isPro: true, published: false });
  expect(await formerOf(drill)).toMatchObject([{ key: earlier, drillId: body.drillId }]);
});

it('keeps a file that a dropped folder replaced', async () => {
  const drill = await site.addDrill({ pdf: await upload('pdf') });
  await site.admin
    .post('/api/admin/imports/files')
    .attach('file', OTHER_PDF, `${drill.id}.pdf`)
    .expect(200);
  expect(await formerOf(drill)).toMatchObject([{ key: drill.pdf }]);
});

it('lists no links', async () => {
  const drill = await site.addDrill({ video: 'https://example.com/rondo.mp4' });
  await site.admin.delete(`/api/admin/drills/${drill.id}`).expect(204);
  expect(await formerOf(drill)).toEqual([]);
});

it('keeps a file for a week from its removal, however old it is, and then deletes it', async () => {
  const files = await all();
  const drill = await site.addDrill(files);
  const after = async (time: number) => {
    site.clock.advance(time);
    await site.runSchedule();
    const stored = Object.values(files).filter((key) =>
      existsSync(join(site.env.DATA_DIR!, 'files', key)),
    );
    return { stored: stored.length, listed: (await formerOf(drill)).length };
  };
  expect(await after(10 * DAY)).toEqual({ stored: 3, listed: 0 });
  await change(drill, { thumbnail: '' });
  await after(DAY);
  await site.admin.delete(`/api/admin/drills/${drill.id}`).expect(204);
  expect(await after(6 * DAY - 2 * HOUR)).toEqual({ stored: 3, listed: 3 });
  expect(await after(4 * HOUR)).toEqual({ stored: 2, listed: 2 });
  const [late] = await formerOf(drill);
  expect(await after(DAY)).toEqual({ stored: 0, listed: 0 });
  await bringBack(late).expect(404);
});
