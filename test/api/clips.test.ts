import { fingerprintOf } from '../../src/shared/media/fingerprint';
import { useSite } from '../support/site';
import { fakeVideo } from '../support/transfers';

const site = useSite();

type Folder = Record<string, Buffer>;
const OTHER = Buffer.from('not a video');

async function plan(folder: Folder) {
  const files = [];
  for (const [path, content] of Object.entries(folder)) {
    const read = async (start, end) => content.subarray(start, end);
    files.push({
      path,
      bytes: content.length,
      fingerprint: await fingerprintOf(content.length, read),
    });
  }
  const { body } = await site.admin.post('/api/admin/clips/plan').send({ files }).expect(200);
  return Object.fromEntries(files.map(({ path }, at) => [path, body.files[at]]));
}

async function add(path: string, content: Buffer, drills: string[] = []) {
  const key = await site.upload('video', content, 'clip.mov');
  return (await site.admin.post('/api/admin/clips').send({ key, path, drills }).expect(200)).body
    .drills;
}

/** As the page does it. Resolves to what was to become of each file. */
async function drop(folder: Folder) {
  const plans = await plan(folder);
  for (const [path, { kind, action, drills }] of Object.entries(plans)) {
    if (kind === 'video' && ['attach', 'draft'].includes(action))
      await add(
        path,
        folder[path],
        drills.map(({ id }) => id),
      );
  }
  return Object.values(plans).map(({ action, title, drills }) =>
    `${action} ${title ?? drills[0]?.id ?? ''}`.trim(),
  );
}

const waiting = async () => (await site.admin.get('/api/admin/clips').expect(200)).body.items;
const drill = async (id: string) => (await site.admin.get(`/api/drills/${id}`).expect(200)).body;

afterEach(() => site.sql('delete from drills'));

it('attaches the clips that match, drafts the others, and adds nothing the second time', async () => {
  await site.addDrill({ id: 'gates', title: 'Dribbling Gates' });
  const filmed = fakeVideo(200_000);
  const folder = {
    'may/dribbling gates.MTS': fakeVideo(),
    'may/IMG_0412 (1).MOV': filmed,
    'may/IMG_0412.MOV': filmed,
    'may/IMG_0413.HEIC': OTHER,
    'may/IMG_0413.MOV': fakeVideo(),
    'may/IMG_0413.AAE': OTHER,
    'may/empty.mp4': Buffer.alloc(0),
    'may/u8/rondo_4v1.mov': fakeVideo(),
    'may/u10/rondo_4v1.mov': fakeVideo(),
    'may/квадрат.mp4': fakeVideo(),
  };
  expect(await drop(folder)).toEqual([
    'attach gates',
    'skip',
    'draft IMG 0412',
    'skip',
    'live-photo IMG 0413',
    'skip',
    'skip',
    'draft Rondo 4v1',
    'draft Rondo 4v1 (2)',
    'draft Квадрат',
  ]);
  const drafts = await waiting();
  expect(drafts.map(({ id, path }) => [id, path])).toEqual([
    ['img-0412', 'may/IMG_0412.MOV'],
    ['rondo-4v1', 'may/u8/rondo_4v1.mov'],
    ['rondo-4v1-2', 'may/u10/rondo_4v1.mov'],
    ['kvadrat', 'may/квадрат.mp4'],
  ]);
  await site.guest.get('/api/drills/kvadrat').expect(404);
  await site.guest.get(drafts[0].video).expect(404);
  expect(await drill('gates')).toMatchObject({
    published: true,
    video: expect.stringMatching(/^\/media\/video\//),
  });

  expect((await drop(folder)).filter((it) => /^(attach|draft)/.test(it))).toEqual([]);
  expect(await add('renamed.mov', filmed)).toEqual([{ id: 'img-0412', title: 'IMG 0412' }]);
  expect(await waiting()).toEqual(drafts);
});

it("doesn't let a clip take another's place only because they share a name", async () => {
  const first = fakeVideo();
  await drop({ 'u8/rondo.mov': first, 'IMG_0412.MOV': fakeVideo() });
  expect((await plan({ 'u10/rondo.mov': fakeVideo() }))['u10/rondo.mov'].action).toBe('draft');

  for (const id of ['rondo', 'img-0412'])
    await site.admin.post(`/api/admin/clips/${id}/reviewed`).expect(204);
  expect(await waiting()).toEqual([]);
  // Filmed again after its review, it does replace the video.
  expect((await plan({ 'rondo.mov': fakeVideo() }))['rondo.mov']).toMatchObject({
    action: 'attach',
    drills: [{ id: 'rondo', replaces: true }],
  });
  expect(
    await drop({
      'u8/rondo.mov': first,
      'u10/rondo.mov': fakeVideo(),
      'IMG_0412.MOV': fakeVideo(),
    }),
  ).toEqual(['known rondo', 'draft Rondo (2)', 'draft IMG 0412 (2)']);
});

it('makes drafts of two clips that could be the same drill’s, and says why', async () => {
  await site.addDrill({ id: 'gates', title: 'Gates' });
  const same = fakeVideo();
  expect(await plan({ 'a/gates.mov': fakeVideo(), 'b/gates.mov': fakeVideo() })).toMatchObject({
    'a/gates.mov': {
      action: 'draft',
      title: 'Gates (2)',
      reason: expect.stringContaining('b/gates.mov'),
    },
  });
  expect(await drop({ 'a/gates.mov': same, 'b/gates.mov': same })).toEqual([
    'attach gates',
    'skip',
  ]);
});

it('keeps clear of a renamed drill’s old address, and lists no draft that is published', async () => {
  await site.addDrill({ id: 'tag', title: 'Sharks' });
  await site.admin.put('/api/admin/drills/tag').send({ id: 'sharks', title: 'Sharks' }).expect(200);
  expect(await add('tag.mp4', fakeVideo())).toEqual([{ id: 'tag-2', title: 'Tag' }]);
  expect((await drill('tag')).id).toBe('sharks');
  await site.admin
    .put('/api/admin/drills/tag-2')
    .send({ id: 'tag-2', title: 'Tag', published: true })
    .expect(200);
  expect(await waiting()).toEqual([]);
});

it('refuses a key that is no video, and a drill that has gone', async () => {
  const send = (body) => site.admin.post('/api/admin/clips').send({ path: 'a.mov', ...body });
  await send({ key: '/media/video/none.mp4', drills: [] }).expect(400);
  const { body } = await send({
    key: await site.upload('video', fakeVideo()),
    drills: ['gone'],
  }).expect(409);
  expect(body.detail).toContain('was deleted');
});
