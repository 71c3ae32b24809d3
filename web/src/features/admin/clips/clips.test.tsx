import { readFileSync } from 'node:fs';
import {
  button,
  field,
  gone,
  heading,
  link,
  question,
  select,
  soon,
  toggle,
  useAdminBrowser,
  useSite,
} from '@test/component';
import { fakeVideo } from '@test/support/transfers';

const site = useSite();
const { open, read, network } = useAdminBrowser(site);

const PIECE = /^PATCH \/api\/admin\/uploads\/resumable/;
const video = (name: string, bytes?: number) =>
  new File([fakeVideo(bytes)], name, { type: 'video/quicktime' });
const list = (page, name: string) => page.getByRole('list', { name });

async function addDrafts(...paths: string[]) {
  for (const path of paths) {
    const key = await site.upload('video', fakeVideo(), path);
    await site.admin.post('/api/admin/clips').send({ key, path, drills: [] }).expect(200);
  }
}

beforeEach(() => site.sql('delete from drills'));

test('a folder is shown before it is sent, and one bad file does not stop the rest', async () => {
  network.allow(/\/finish$/, 415);
  const page = open('/admin/clips');
  const files = [
    new File(['Notes'], 'broken.mov', { type: 'video/quicktime' }),
    new File(['Photo'], 'IMG_0001.HEIC'),
    video('IMG_0001.MOV'),
    video('rondo_4v1.mov'),
    new File([readFileSync('test/fixtures/card.pdf')], 'rondo_4v1.pdf', {
      type: 'application/pdf',
    }),
  ];
  await button(page, 'Choose files').upload(...files);
  await soon(list(page, 'New drafts')).toHaveTextContent('rondo_4v1.mov as “Rondo 4v1”');
  await soon(list(page, 'Probably Live Photos')).toHaveTextContent('IMG_0001.MOV');
  await toggle(page, 'Make drafts of these').click();
  await gone(button(page, /^Add \d/));
  await toggle(page, 'Make drafts of these').click();

  await button(page, /^Add 2 files/).click();
  await soon(list(page, 'Could not be added')).toHaveTextContent('broken.mov This file is not');
  await soon(link(page, 'Review 1 clip')).toBeVisible();
  await soon(list(page, 'Matched')).toHaveTextContent('rondo_4v1.pdf for “Rondo 4v1”');

  await button(page, 'Choose other files').click();
  await button(page, 'Choose files').upload(files[3]);
  await soon(list(page, 'Already in the library')).toHaveTextContent('in “Rondo 4v1”');
});

test('an upload goes on from where it was after a lost connection, a proxy’s error and a reload', async () => {
  const file = video('long.mov', 8 * 1024 * 1024 + 100);
  let pieces = 0;
  const mend = network.intercept(PIECE, (send) =>
    pieces++ === 0 ? send() : Promise.reject(new TypeError('Dropped')),
  );
  const page = open('/admin/clips');
  await button(page, 'Choose files').upload(file);
  await button(page, /^Add 1 file/).click();
  await soon(page.getByText(/Can’t reach the site/)).toBeVisible();

  page.reload();
  await soon(page.getByText(/“long.mov” stopped at 99%/)).toBeVisible();
  mend();
  network.intercept(/^HEAD /, () => new Response(null, { status: 502 }), { times: 1 });
  await button(page, 'Choose files').upload(file);
  await button(page, /^Add 1 file/).click();
  await soon(list(page, 'Added')).toHaveTextContent('long.mov');
  expect(network.requests('POST /api/admin/uploads/resumable')).toHaveLength(1);
  const taken = network.requests(PIECE).filter(({ status }) => status === 204);
  expect(taken.map(({ request }) => request.headers.get('Upload-Offset'))).toEqual([
    '0',
    '8388608',
  ]);
});

test('the review checks what is typed, keeps it over a skip, and notices an edit made elsewhere', async () => {
  await site.addDrill({ id: 'gates', title: 'Old gates' });
  await addDrafts('IMG_0001.MOV', 'IMG_0002.MOV', 'IMG_0003.MOV');
  network.allow(/^PUT \/api\/admin\/drills/, 409);
  const page = open('/admin/clips/review');
  await field(page, 'Title').fill('Gates');
  await select(page, 'Topic').fill('drib');
  await field(page, 'Ages').fill('10-8');
  await button(page, 'Publish').click();
  await soon(page.getByText('Enter ages such as 8-10, 12+ or U9.')).toBeVisible();
  await soon(field(page, 'Ages')).toHaveFocus();
  await field(page, 'Ages').fill('U9');

  await button(page, 'Skip').click();
  await soon(field(page, 'Title')).toHaveValue('IMG 0002');
  await button(page, 'Previous clip').click();
  await soon(field(page, 'Title')).toHaveValue('Gates');
  await site.admin
    .put('/api/admin/drills/img-0001')
    .send({ id: 'img-0001', title: 'IMG 0001', isPro: true })
    .expect(200);
  await button(page, 'Publish').click();
  await soon(page.getByText(/was changed elsewhere/)).toBeVisible();
  await button(page, 'Publish').click();

  await soon(field(page, 'Title')).toHaveValue('IMG 0002');
  const facts = { categories: ['Dribbling'], ageMin: 8, ageMax: 8, isPro: true };
  expect(await read('/drills/gates-2')).toMatchObject({
    title: 'Gates',
    published: true,
    ...facts,
  });
  await button(page, 'Same as last').click();
  await button(page, 'Keep as draft').click();
  await soon(field(page, 'Title')).toHaveValue('IMG 0003');
  expect(await read('/drills/img-0002')).toMatchObject({ published: false, ...facts });

  await button(page, 'Delete').click();
  await button(question(page, /Delete “IMG 0003”/), 'Delete').click();
  await soon(page.getByText(/You published 1 of 2/)).toBeVisible();
  expect((await read('/admin/clips')).items).toEqual([]);
});

test('a clip that failed is pointed out, and can’t be published', async () => {
  await addDrafts('bad.mov');
  await site.sql(
    `update videos set state = 'failed', problem = 'It is cut off.' where key in (select video from drills)`,
  );
  const page = open('/admin/clips');
  await soon(page.getByText('1 failed')).toBeVisible();
  await link(page, /bad.mov/).click();
  await soon(heading(page, 'Review clips')).toBeVisible();
  await soon(page.getByText(/It is cut off/)).toBeVisible();
  await soon(button(page, 'Publish')).toBeDisabled();
});
