import { expectAccessible } from './support/accessibility';
import { expect, newMember, ok, PHONE, sameOrigin, test } from './support/fixtures';
import { button, field, link, panel, select } from './support/locators';
import {
  addPlan,
  blocks,
  choose,
  expectSaved,
  saveStatus,
  storedPlans,
  titles,
} from './support/plans';
import { card, fillSignIn, goPro, heading, saveDownload, toast } from './support/steps';

test.use({ viewport: PHONE, hasTouch: true });

const PLAN_PAGE = /\/plans\/[\da-f-]{36}$/;
const SAMPLES = ['passing-triangle', '1v1-defending'];

test('a guest gets a practice in four taps, changes it, and finds it saved once after signing up', async ({
  page,
  context,
  mailbox,
  addStarterLibrary,
  allowFailedRequest,
}) => {
  await addStarterLibrary();
  await page.goto('/');
  for (const [group, name] of [
    ["Players' age", '9'],
    ['How many players', '11'],
    ['Minutes', '60'],
  ])
    await page.getByRole('group', { name: group }).getByRole('radio', { name, exact: true }).tap();
  await button(page, 'Plan my practice').tap();
  await expect(page).toHaveURL('/plan?age=9&players=11&minutes=60');
  await expect(panel(page, 'Time and kit')).toContainText(/60 minutes.*water break.*\d+ cones/);
  await expect(blocks(page).first()).toContainText(/Warm-up.*groups? of \d+.*Gets everyone moving/);
  await expectAccessible(page);

  await test.step('a request that nothing fits offers the nearest', async () => {
    allowFailedRequest(422, '/api/plans/suggest');
    await button(page, 'Change').tap();
    await page.getByText('Topic, kit and other numbers').tap();
    await select(page, 'Topic').selectOption('Rest Defense');
    await field(page, 'Cones').fill('1');
    await expectAccessible(page);
    await button(page, 'Plan with these').tap();
    await expect(page.getByRole('alert')).toContainText('can be set up with your kit');
    await expectAccessible(page);
    await page.getByRole('link', { name: /^Plan with \d+/ }).tap();
    await expect(page.getByText('No drill about Rest Defense fits')).toBeVisible();
  });

  await page.goto('/plan?age=9&players=11&minutes=60');
  await expect(titles(page).first()).toBeVisible();
  const first = await titles(page).allTextContents();
  await button(page, 'Another one').tap();
  await expect(page).toHaveURL(/seed=\d/);
  await expect(titles(page)).not.toHaveText(first);

  await page
    .getByRole('button', { name: /^Watch and read/ })
    .first()
    .tap();
  await expect(page.getByRole('heading', { name: 'Coaching points' })).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Back to the plan').tap();

  const warmUp = await titles(page).first().innerText();
  await button(page, `Swap ${warmUp}`).tap();
  const option = page.getByRole('list', { name: 'Drills' }).getByRole('button').first();
  await expect(option).toBeVisible();
  await expectAccessible(page);
  await option.tap();
  await expect(titles(page).first()).not.toHaveText(warmUp);
  const chosen = await titles(page).allTextContents();

  const member = newMember();
  await button(page, 'Save plan').tap();
  await link(page, 'Need an account? Sign up').tap();
  await page.getByRole('textbox', { name: /name/i }).fill(member.fullName);
  await page.getByRole('textbox', { name: 'Email' }).fill(member.email);
  await page.getByRole('textbox', { name: 'Password' }).fill(member.password);
  await button(page, 'Create Account').tap();
  const fromMail = await context.newPage();
  await fromMail.goto(await mailbox.link(member.email, 'Confirm'));
  await button(fromMail, 'Confirm my email').tap();
  await expect(fromMail).toHaveURL(PLAN_PAGE);
  await expect(titles(fromMail)).toHaveText(chosen);

  // The tab that waited comes back too, to a plan that has been edited since.
  await choose(fromMail, `More for ${chosen[0]}`, 'Remove');
  await expectSaved(fromMail);
  await page.reload();
  await expect(page).toHaveURL(fromMail.url());
  expect(await storedPlans(page)).toHaveLength(1);
});

test('a plan is edited by touch, mouse and keyboard, and no typed text is lost', async ({
  page,
  joinAsMember,
  addDrill,
  allowFailedRequest,
}) => {
  const facts = { ageMin: 8, ageMax: 14, playersMin: 4, playersMax: 6, minutes: 10 };
  const rondo = await addDrill({ ...facts, phase: 'practice', equipment: { poles: 3 } });
  await joinAsMember();
  const { id } = await addPlan(page, {
    blocks: SAMPLES.map((drillId) => ({ drillId, minutes: 15 })),
  });
  const stored = () => ok(page.request.get(`/api/plans/${id}`));
  const [passing, defending] = ['Passing Triangle', '1v1 Defending'];
  const overview = panel(page, 'Time and kit');
  await page.goto(`/plans/${id}`);
  await field(page, 'Title').fill('Tuesday <b>night</b>');
  await button(page, `Lengthen ${passing}`).tap();
  await expect(overview).toContainText('35 minutes');

  await test.step('reordering', async () => {
    const handle = button(page, `Reorder ${passing}`);
    await handle.press('Space');
    await expect(page.getByText(`${passing} is over place 1`)).toBeAttached();
    await expect(async () => {
      await page.keyboard.press('ArrowDown');
      await expect(page.getByText(`${passing} is over place 2`)).toBeAttached({ timeout: 1000 });
    }).toPass();
    await page.keyboard.press('Space');
    await expect(titles(page)).toHaveText([defending, passing]);

    const drag = async (
      place: number,
      send: (step: number, x: number, y: number) => Promise<unknown>,
    ) => {
      await page.getByRole('list', { name: 'Blocks' }).evaluate((list) => {
        list.scrollIntoView();
      });
      await handle.hover();
      const from = (await handle.boundingBox())!;
      const to = (await blocks(page)
        .nth(place - 1)
        .boundingBox())!;
      await send(0, from.x + 20, from.y + 20);
      for (const y of [from.y + 40, to.y + 30, to.y + 20]) await send(1, from.x + 20, y);
      await expect(page.getByText(`${passing} is over place ${place}`)).toBeAttached();
      await send(2, from.x + 20, to.y + 20);
    };
    const screen = await page.context().newCDPSession(page);
    await drag(1, (step, x, y) =>
      screen.send('Input.dispatchTouchEvent', {
        type: (['touchStart', 'touchMove', 'touchEnd'] as const)[step]!,
        touchPoints: step === 2 ? [] : [{ x, y }],
      }),
    );
    await expect(titles(page)).toHaveText([passing, defending]);
    await drag(2, (step, x, y) =>
      step === 0 ? page.mouse.down() : step === 1 ? page.mouse.move(x, y) : page.mouse.up(),
    );
    await expect(titles(page)).toHaveText([defending, passing]);
  });

  await test.step('adding, regrouping and removing', async () => {
    await page.getByText('Date, team and kit').tap();
    await button(page, 'Add a drill').tap();
    await page.getByRole('button', { name: rondo.title }).tap();
    await expect(card(page, rondo.title)).toContainText('2 groups of 6');
    await expect(overview).toContainText('6 poles');
    await field(page, 'Players').fill('7');
    await expect(card(page, rondo.title)).toContainText("7 players don't make groups of 4 to 6");
    await button(page, 'Add your own').tap();
    await page.keyboard.type('Team talk');
    await button(page, `Add a note to ${passing}`).tap();
    await page.keyboard.type('Weaker foot');
    await choose(page, `More for ${passing}`, 'Remove');
    await expect(overview).toContainText('30 minutes');
    await expectSaved(page);
    await button(page, 'Undo').tap();
    await expect(field(page, `Notes on ${passing}`)).toHaveValue('Weaker foot');
    await expect(toast(page, 'Removed')).toBeHidden();
    await expectSaved(page);
    await expectAccessible(page);
  });

  await test.step('a failed save, a reload and an edit from another device', async () => {
    allowFailedRequest(503, id);
    allowFailedRequest(409, id);
    const notes = field(page, 'Notes for this practice');
    const elsewhere = async (fields: object) => {
      const { age, players, blocks } = await stored();
      const data = { age, players, blocks, ...fields };
      await ok(page.request.put(`/api/plans/${id}`, { data, headers: sameOrigin }));
    };
    let isDown = true;
    await page.route(`**/api/plans/${id}`, (route) =>
      isDown && route.request().method() === 'PUT'
        ? route.fulfill({ status: 503 })
        : route.continue(),
    );
    await notes.fill('Bring the pump.');
    await expect(saveStatus(page)).toHaveText('Not saved');
    await elsewhere({ notes: 'Gate code 1234.' });
    page.once('dialog', (dialog) => void dialog.accept());
    await page.reload();
    await expect(notes).toHaveValue('Gate code 1234.\nBring the pump.');
    await expect(saveStatus(page)).toHaveText('Not saved');
    await expectAccessible(page);
    await elsewhere({ date: '2099-03-06' });
    await button(page, 'Retry').tap();
    isDown = false;
    await page.evaluate(() => window.dispatchEvent(new Event('online')));
    await expectSaved(page);
    await expect(page.getByText('Fri, Mar 6, 2099')).toBeVisible();

    await field(page, 'Block title').fill('Last words');
    await link(page, 'All plans').tap();
    await expect.poll(async () => (await stored()).blocks.at(-1).title).toBe('Last words');
    expect(await stored()).toMatchObject({
      title: 'Tuesday <b>night</b>',
      notes: 'Gate code 1234.\nBring the pump.',
      players: 7,
      minutes: 50,
    });
  });
});

test('a plan is printed, put in a calendar and shared, and outlives changes to its drills', async ({
  page,
  context,
  ownerApi,
  joinAsMember,
  addDrill,
  allowFailedRequest,
}) => {
  const [gone, locked] = [await addDrill(), await addDrill({ steps: ['A secret step.'] })];
  await joinAsMember();
  const { id } = await addPlan(page, {
    title: 'Friday',
    notes: 'Meet at the gate.',
    blocks: [SAMPLES[0], gone.id, locked.id].map((drillId) => ({ drillId, minutes: 15 })),
  });
  await ok(ownerApi.delete(`/api/admin/drills/${gone.id}`));
  const madePro = { id: locked.id, title: locked.title, steps: ['A secret step.'], isPro: true };
  await ok(ownerApi.put(`/api/admin/drills/${locked.id}`, { data: madePro }));
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.addInitScript(() => Object.assign(window, { showSaveFilePicker: undefined }));
  await page.goto(`/plans/${id}`);
  await expect(card(page, gone.title)).toContainText('has left the library');
  await expect(card(page, locked.title)).toContainText('Pro drill');
  await expectAccessible(page);

  await button(page, 'Calendar').tap();
  await page.getByRole('dialog').getByLabel('Date').fill('2099-03-06');
  await page.getByRole('dialog').getByLabel('Start time').fill('17:30');
  const calendar = await saveDownload(button(page, 'Get the calendar file'));
  expect(calendar.name).toBe('Friday.ics');
  expect(String(calendar.bytes)).toContain('DTSTART:20990306T173000');
  await expect(card(page, gone.title)).toContainText(/5:45\sPM.*has left the library/);

  const limitDownloads = (freeDownloadLimit: number) =>
    ok(ownerApi.patch('/api/admin/settings', { data: { freeDownloadLimit } }));
  await button(page, 'PDF').tap();
  await limitDownloads(0);
  const overview = await saveDownload(button(page, 'Download PDF')).finally(() =>
    limitDownloads(10),
  );
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText(/overview only.*Pro/);
  await expectAccessible(page);
  const whole = await saveDownload(button(page, 'Download PDF'));
  expect(String(whole.bytes.subarray(0, 5))).toBe('%PDF-');
  expect(whole.bytes.length).toBeGreaterThan(overview.bytes.length);
  await button(page, 'PDF').tap();
  await expect(page.getByText('9 of 10 free downloads left')).toBeVisible();
  await button(page, 'Close').tap();

  await button(page, 'Share').tap();
  await button(page, 'Create a link').tap();
  await button(page, 'Copy link').tap();
  await expect(button(page, 'Copied')).toBeVisible();
  await expectAccessible(page);
  const url = await page.evaluate(() => navigator.clipboard.readText());

  const cookies = await context.cookies();
  await context.clearCookies();
  await page.goto(url);
  await expect(heading(page, 'Friday')).toBeVisible();
  await expect(page.getByText('Meet at the gate.')).toBeVisible();
  await expect(page.getByRole('textbox')).toHaveCount(0);
  await expectAccessible(page);
  await button(page, 'Watch and read: Passing Triangle').tap();
  await expect(page.getByRole('heading', { name: 'Steps' })).toBeVisible();
  await button(page, 'Close').tap();
  await card(page, locked.title).getByRole('button').tap();
  await expect(page.getByRole('dialog')).toContainText('Get the whole drill with Pro');
  await expect(page.getByText('A secret step.')).toHaveCount(0);

  allowFailedRequest(404, '/api/plans/shared');
  await context.addCookies(cookies);
  await page.goto(`/plans/${id}`);
  await button(page, 'Shared').tap();
  await button(page, 'Stop sharing').tap();
  await expect(page.getByText('The link no longer works.')).toBeVisible();
  await page.goto(url);
  await expect(heading(page, 'This plan is no longer shared')).toBeVisible();
});

test('drills are added from the library, and the free limit loses nothing', async ({
  page,
  context,
  joinAsMember,
  allowFailedRequest,
}) => {
  const member = await joinAsMember();
  await addPlan(page, { title: 'Long ago', date: '2020-05-01' });
  await addPlan(page, { title: 'Next up', date: '2099-05-01', time: '17:30' });
  await context.clearCookies();
  await page.goto('/drills');
  await button(page, 'Add to plan: Passing Triangle').tap();
  await link(page.getByRole('dialog'), 'Sign In').tap();
  await fillSignIn(page, member);
  await expect(page.getByRole('button', { name: 'Next up' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Next up' }).tap();
  await button(toast(page, 'Added to Next up'), 'Open plan').tap();
  await expect(titles(page)).toHaveText(['Passing Triangle']);

  await link(page, 'All plans').tap();
  await expect(page.getByText('2 of 3 plans')).toBeVisible();
  await choose(page, 'Copy or delete Next up', 'Make a copy');
  await expect(page.getByRole('article').getByRole('heading')).toHaveText([
    'Next up',
    'Next up (copy)',
    'Long ago',
  ]);
  await page.reload();
  await expect(page.getByText('3 of 3 plans')).toBeVisible();
  await expectAccessible(page);

  allowFailedRequest(403, '/api/plans');
  const practice = `/plan?age=12&players=12&minutes=30&drills=${SAMPLES.map((it) => `${it}.15`).join('+')}`;
  await page.goto(practice);
  await button(page, 'Save plan').tap();
  await expect(button(page, 'Delete Long ago')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Delete Long ago').tap();
  await button(page, 'Delete plan').tap();
  await expect(page).toHaveURL(PLAN_PAGE);
  await expect(blocks(page)).toHaveCount(2);

  await page.goto(practice.replace('players=12', 'players=8'));
  await button(page, 'Save plan').tap();
  await page.getByRole('dialog').getByRole('link', { name: 'Upgrade to Pro' }).tap();
  await expect(page.getByText('Unlimited practice plans')).toBeVisible();
  await goPro(page);
  await link(page, 'Save your practice plan').tap();
  await expect(page).toHaveURL(PLAN_PAGE);
  await expect(page.getByText('8 players aged 12')).toBeVisible();
  expect(await storedPlans(page)).toHaveLength(4);
});
