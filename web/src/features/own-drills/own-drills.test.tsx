import {
  button,
  card,
  dialog,
  field,
  gone,
  heading,
  link,
  question,
  select,
  soon,
  useBrowser,
  useSite,
  type Page,
} from '@test/component';
import { actInPortal, fillSignIn, paidMember, subscribe } from '@test/component/members';
import { endPro } from '@test/support/plans';

const site = useSite();
const { open, network } = useBrowser(site);

const NEW = '/my/drills/new';
const WRITES = /^(POST|PUT) \/api\/my\/drills/;
const title = (page: Page) => field(page, 'Title');
const drafts = (page: Page) =>
  Object.keys(page.window.localStorage).filter((key) => key.includes('own-drill'));
const titlesOf = async (client) =>
  (await client.get('/api/my/drills')).body.items.map((it) => it.title).sort();
const add = async (client, fields) =>
  (await client.post('/api/my/drills').send(fields).expect(201)).body;

async function draw(page: Page) {
  await button(page, 'Draw diagram').click();
  await button(dialog(page, 'Diagram'), /4v4 with mini-goals/).click();
  await button(dialog(page, 'Diagram'), 'Done').click();
}

test('only a title is needed, and the form says what the planner lacks', async () => {
  const { client } = await site.proMember();
  const page = open('/my/drills', { as: client });
  await link(page, 'Draw a drill').click();
  await button(page, 'Save').click();
  await soon(page.getByText('Enter a title.')).toBeVisible();

  await title(page).fill('Four goals');
  await draw(page);
  const check = page.getByRole('status', { name: 'For the planner' });
  await soon(check.text).toContain('needs: youngest age, oldest age, minutes, and phase.');
  await field(page, 'Youngest age').fill('8');
  await field(page, 'Oldest age').fill('12');
  await field(page, 'Minutes').fill('15');
  await select(page, 'Phase').choose('Game');
  await soon(check.text).toContain('The planner can suggest this drill.');
  expect(check.text()).toContain('skipped for ages 10 and under');

  await page.getByLabelText('Video link').fill('/media/video/clip.mp4');
  await button(page, 'Save').click();
  await soon(page.getByText('Enter a full link that starts with https://.')).toBeVisible();
  await page.getByLabelText('Video link').fill('');
  await button(page, 'Save').click();
  await soon(heading(page, 'Four goals')).toBeVisible();
  expect((await client.get('/api/my/drills')).body.items).toMatchObject([
    { playersMin: 8, area: { length: 30, width: 20 }, hasDiagram: true, phase: 'game' },
  ]);
  expect(drafts(page)).toEqual([]);
});

test('a copy is made only on Save, names its source, and returns to its caller', async () => {
  const { client } = await site.proMember();
  const page = open('/drill/passing-triangle', { as: client });
  await link(page, 'Copy and adapt').click();
  await soon(title(page)).toHaveValue('Passing Triangle');
  await button(page, 'Cancel').click();
  await soon(page.address).toBe('/drill/passing-triangle');
  expect(await titlesOf(client)).toEqual([]);

  page.goto(`${NEW}?copyOf=passing-triangle&back=${encodeURIComponent('/saved?a=1')}`);
  await title(page).fill('My triangle');
  await button(page, 'Save').click();
  await soon(page.address).toMatch(/^\/saved\?a=1&savedDrill=my_\w+$/);
  page.goto('/drills?q=triangle');
  await soon(card(page, 'My triangle').text).toContain('YOURS');
  await link(page, 'My triangle').click();
  await soon(page.getByText(/Adapted from/).text).toBe('Adapted from Passing Triangle');
});

test('a save whose answer is lost makes one drill, even after a reload and more typing', async () => {
  const { client } = await site.proMember();
  const page = open(NEW, { as: client });
  await title(page).fill('First');
  const mend = network.intercept(WRITES, (send) =>
    send().then(() => new Response(null, { status: 504 })),
  );
  await button(page, 'Save').click();
  await soon(page.getByText('The save got no answer')).toBeVisible();
  mend();

  page.reload();
  await soon(title(page)).toHaveValue('First');
  await title(page).fill('Second');
  await button(page, 'Save').click();
  await soon(heading(page, 'Second')).toBeVisible();
  expect(await titlesOf(client)).toEqual(['Second']);
});

test('a save over another device’s change, or its delete, asks and loses neither', async () => {
  const { client } = await site.proMember();
  const { id } = await add(client, { title: 'Start' });
  const page = open(`/my/drills/${id}/edit`, { as: client });
  await title(page).fill('Phone');
  await client.put(`/api/my/drills/${id}`).send({ title: 'Laptop' }).expect(200);
  page.reload();
  network.allow(WRITES, 409);
  await button(page, 'Save').click();
  await button(question(page), 'Keep both').click();
  await soon(heading(page, 'Phone')).toBeVisible();
  expect(await titlesOf(client)).toEqual(['Laptop', 'Phone']);

  page.goto(`/my/drills/${id}/edit`);
  await title(page).fill('Rescued');
  await client.delete(`/api/my/drills/${id}`).expect(204);
  network.allow(/\/drills\/my_/, 404);
  page.reload();
  await button(page, 'Save').click();
  await button(question(page), 'Save as a new drill').click();
  await soon(heading(page, 'Rescued')).toBeVisible();
});

test('a guest’s drawing waits through signing in and paying', async () => {
  const { email, client } = await site.member();
  const page = open(NEW);
  await title(page).fill('Tried first');
  await draw(page);
  await button(page, 'Sign up to save').click();
  await soon(page.getByText(/Your drill waits on this device/)).toBeVisible();
  page.goto(page.address().replace('mode=signup', 'mode=signin'));
  await fillSignIn(page, email);
  await button(page, 'Go Pro to save').click();
  await subscribe(page);
  await link(page, 'Back to your drill: Tried first').click();
  await button(page, 'Save').click();
  await soon(heading(page, 'Tried first')).toBeVisible();
  expect((await client.get('/api/my/drills')).body.items).toMatchObject([{ hasDiagram: true }]);
  expect(drafts(page)).toEqual([]);
});

test('unsaved work is listed for its coach alone, and signing out asks first', async () => {
  const [one, other] = [await site.proMember(), await site.proMember()];
  const page = open(NEW, { as: one.client });
  await title(page).fill('Half done');
  await link(page.getByRole('main'), 'My Drills').click();
  await soon(link(page, 'Continue Half done')).toBeVisible();

  const stored = Object.entries(page.window.localStorage);
  const others = open(NEW, {
    as: other.client,
    prepare: ({ localStorage }) => stored.forEach(([key, text]) => localStorage.setItem(key, text)),
  });
  await soon(title(others)).toHaveValue('');

  await button(page, 'User menu').click();
  await page.getByRole('menuitem', { name: 'Sign Out' }).click();
  await button(question(page), 'Sign out anyway').click();
  await soon(() => drafts(page)).toEqual([]);
});

test('deleting names the plans that use a drill, and can be undone', async () => {
  const { client } = await site.proMember();
  const { id } = await add(client, { title: 'Doomed' });
  const { body: plan } = await client
    .post('/api/plans')
    .send({ title: 'Tuesday', age: 9, players: 8, blocks: [] })
    .expect(201);
  expect((await client.post(`/api/plans/${plan.id}/blocks`).send({ drillId: id })).ok).toBe(true);
  const page = open(`/drill/${id}`, { as: client });
  await button(page, 'Delete').click();
  await soon(question(page).text).toMatch(/1 plan will lose it.*Tuesday/);
  await button(question(page), 'Delete').click();
  await soon(page.getByText('No drills of your own yet.')).toBeVisible();
  await soon(button(page, 'Undo')).toBeVisible();

  const later = open('/my/drills', { as: client });
  await later.getByText('Recently deleted (1)').click();
  expect((await site.admin.get('/api/my/drills/deleted')).body.items).toEqual([]);
  await button(later, 'Restore Doomed').click();
  await soon(heading(later, 'Doomed')).toBeVisible();
});

test('a coach who counts in yards types yards, in the form and in the editor', async () => {
  const { client } = await site.proMember();
  await client.put('/api/account/units').send({ units: 'yards' }).expect(200);
  const page = open(NEW, { as: client });
  await title(page).fill('Yards');
  await button(page, 'Draw diagram').click();
  await button(dialog(page, 'Diagram'), /4v4 with mini-goals/).click();
  await button(dialog(page, 'Diagram'), /^Area/).click();
  await field(page, 'Across (yd)').fill('41');
  await button(page, 'Apply').click();
  await button(dialog(page, 'Diagram'), 'Done').click();
  await soon(field(page, 'Area length (yd)')).toHaveValue('41');
  await field(page, 'Area width (yd)').fill('20');
  await button(page, 'Save').click();
  await soon(page.getByRole('main').text).toContain('41 × 20 yd');
  expect((await client.get('/api/my/drills')).body.items).toMatchObject([
    { area: { length: 37.49, width: 18.29 } },
  ]);
});

test('unsaved work on a Pro drill keeps its lock when that drill is gone', async () => {
  const coach = await site.proMember();
  const source = await site.addDrill({ title: 'Withdrawn', isPro: true });
  const page = open(`${NEW}?copyOf=${source.id}`, { as: coach.client });
  await title(page).fill('Kept');
  await site.admin.delete(`/api/admin/drills/${source.id}`).expect(204);
  network.allow(/\/drills/, 404);
  await endPro(site, coach);
  page.reload();
  await soon(heading(page, 'This takes Pro')).toBeVisible();

  await site.admin.put(`/api/admin/users/${coach.id}/gift`).send({}).expect(200);
  page.reload();
  await button(page, 'Save').click();
  await button(question(page), 'Save as a new drill').click();
  await soon(heading(page, 'Kept')).toBeVisible();
  expect((await coach.client.get('/api/my/drills')).body.items).toMatchObject([{ isPro: true }]);
});

test('the list is searched, and still opens once Pro has ended', async () => {
  const { client } = await paidMember(site);
  const source = await site.addDrill({ title: 'Paid secret', isPro: true, setup: 'Hidden setup' });
  const copy = await add(client, { copyOf: source.id });
  await add(client, { title: 'Zigzag' });
  const page = open('/my/drills', { as: client });
  await soon(page.getByText('2 of 500 drills')).toBeVisible();
  await page.getByRole('searchbox').fill('zigzag');
  await gone(card(page, 'Paid secret'));

  page.goto('/account');
  await actInPortal(page, 'Manage Subscription', /End now/);
  await site.jobsDone();
  page.goto('/my/drills');
  await soon(page.getByText('Your drills are all still here')).toBeVisible();
  await link(page, 'Zigzag').click();
  await link(page, 'Edit').click();
  await soon(button(page, 'Go Pro to save')).toBeVisible();
  page.goto(`/my/drills/${copy.id}/edit`);
  await soon(heading(page, 'This takes Pro')).toBeVisible();
});
