import {
  button,
  card,
  dialog,
  field,
  gone,
  heading,
  link,
  panel,
  question,
  select,
  soon,
  toast,
  useBrowser,
  useSite,
  type Page,
} from '@test/component';
import {
  choose,
  expectSaved,
  loseAnswers,
  PLAN_WRITES,
  saveStatus,
  storedKeys,
  titles,
} from '@test/component/plans';
import { blocksOf, savePlan, sharePlan } from '@test/support/plans';
import { PASSWORD } from '@test/support/site';

const site = useSite();
const { open, network } = useBrowser(site);

const [PASSING, DEFENDING] = ['Passing Triangle', '1v1 Defending'];
const notes = (page: Page) => field(page, 'Notes for this practice');

/** A new member's plan of two drills. */
async function addPlan(fields = {}) {
  const { email, client } = await site.member();
  const blocks = blocksOf('passing-triangle', '1v1-defending');
  const { id } = await savePlan(client, { age: 12, players: 12, blocks, ...fields });
  const stored = async (as = client) => (await as.get(`/api/plans/${id}`).expect(200)).body;
  return { id, path: `/plans/${id}`, email, client, stored };
}

async function openPlan(fields = {}, options = {}) {
  const plan = await addPlan(fields);
  return { ...plan, page: open(plan.path, { as: plan.client, ...options }) };
}

describe('editing', () => {
  test('a block that is removed, saved and brought back keeps its progression', async () => {
    const [first, second] = blocksOf('passing-triangle', '1v1-defending');
    const { page, stored } = await openPlan({ blocks: [{ ...first, variation: 1 }, second] });
    await choose(page, `More for ${PASSING}`, 'Remove');
    await soon(async () => (await stored()).blocks.length).toBe(1);
    await button(page, 'Undo').click();
    await soon(async () => (await stored()).blocks.map((it) => it.variation)).toEqual([1, 0]);
  });

  test("the problem and space can be changed and cleared, and only the planner's title follows", async () => {
    const { page, stored } = await openPlan({ title: 'We just boot it', problem: 'booting' });
    await page.getByText('Date, team and kit').click();
    await select(page, 'Problem to work on').choose('nobody-shoots');
    await select(page, 'Space').choose('A gym');
    await expectSaved(page);
    const space = { length: 26, width: 13 };
    expect(await stored()).toMatchObject({
      title: 'Nobody shoots',
      problem: 'nobody-shoots',
      space,
    });

    await field(page, 'Title').fill('Tuesday');
    await select(page, 'Problem to work on').choose('');
    await select(page, 'Space').choose('');
    await expectSaved(page);
    expect(await stored()).toMatchObject({ title: 'Tuesday', problem: null, space: null });
  });

  test('the keyboard reorders blocks, and Escape puts one back', async () => {
    const { page } = await openPlan();
    const handle = button(page, `Reorder ${PASSING}`);
    await handle.press(' {ArrowDown}{Escape}{ArrowDown}');
    await soon(page.getByText(`${PASSING} stays in place 1`)).toBeInTheDocument();
    await soon(titles(page).texts).toEqual([PASSING, DEFENDING]);
    await page.press(' {ArrowDown}{ArrowDown} ');
    await soon(page.getByText(`${PASSING} is now in place 2`)).toBeInTheDocument();
    await soon(titles(page).texts).toEqual([DEFENDING, PASSING]);
  });

  test('what a field refuses is not saved, and it says so', async () => {
    const { page } = await openPlan();
    const minutes = field(page, `Minutes for ${DEFENDING}`);
    await minutes.press('{End}{Backspace}{Backspace}');
    await soon(minutes).toHaveValue('');
    minutes.element().blur();
    await soon(minutes).toHaveValue('15');

    await page.getByText('Date, team and kit').click();
    const date = page.getByLabelText('Date');
    await date.fill('2098-03-06');
    await date.fill('1998-03-06');
    date.element().blur();
    await soon(date).toHaveAccessibleDescription(/from 2000 to 2999.*keeps Thu, Mar 6, 2098/);
    await soon(date).toHaveValue('1998-03-06');
    await date.fill('');
    await soon(date).not.toHaveAccessibleDescription();
  });

  test('blocks are added, regrouped and removed, and no typed text is lost', async () => {
    const facts = { ageMin: 8, ageMax: 14, playersMin: 4, playersMax: 6, minutes: 10 };
    await site.addDrill({ ...facts, title: 'Rondo', phase: 'practice', equipment: { poles: 3 } });
    const { page, stored } = await openPlan();
    const overview = panel(page, 'Time and kit');
    await field(page, 'Title').fill('Tuesday <b>night</b>');
    await button(page, `Lengthen ${PASSING}`).click();
    await soon(overview).toHaveTextContent('35 minutes');

    await button(page, 'Add a drill').click();
    const search = page.getByRole('searchbox');
    const options = page.getByRole('list', { name: 'Drills' }).getByRole('button');
    await search.fill('triangle parachutes');
    await soon(page.getByText(/These are the nearest/)).toBeVisible();
    await soon(options.texts).toEqual([expect.stringMatching(/Passing Triangle.*In this plan/)]);
    await search.press('{Enter}');
    await soon(search).not.toHaveFocus();
    await search.fill('');
    await options.withText('Rondo').click();
    await soon(card(page, 'Rondo')).toHaveTextContent('2 groups of 6');
    await soon(overview).toHaveTextContent('6 poles');
    await page.getByText('Date, team and kit').click();
    await field(page, 'Players').fill('7');
    await soon(card(page, 'Rondo')).toHaveTextContent("7 players don't make groups of 4 to 6");

    // Each of these two fields takes the focus as it appears.
    await button(page, 'Add your own').click();
    await page.user.paste('Team talk');
    await soon(field(page, 'Block title')).toHaveValue('Team talk');
    await button(page, `Add a note to ${PASSING}`).click();
    await page.user.paste('Weaker foot');
    await choose(page, `More for ${PASSING}`, 'Remove');
    await soon(overview).toHaveTextContent('30 minutes');
    await expectSaved(page);
    await button(page, 'Undo').click();
    await soon(field(page, `Notes on ${PASSING}`)).toHaveValue('Weaker foot');
    await gone(toast(page, 'Removed'));
    await expectSaved(page);

    await field(page, 'Block title').fill('Last words');
    await link(page, 'All plans').click();
    await soon(async () => (await stored()).blocks.at(-1).title).toBe('Last words');
    expect(await stored()).toMatchObject({
      title: 'Tuesday <b>night</b>',
      players: 7,
      minutes: 50,
    });
  });
});

describe('saving', () => {
  test('an edit outlasts a failed save and a reload, and is merged with another device’s', async () => {
    const { page, id, client, stored } = await openPlan();
    async function editElsewhere(fields: object) {
      const { age, players, blocks } = await stored();
      await client
        .put(`/api/plans/${id}`)
        .send({ age, players, blocks, ...fields })
        .expect(200);
    }
    network.allow(PLAN_WRITES, 409);
    const recover = network.fail(PLAN_WRITES, 503);
    await notes(page).fill('Bring the pump.');
    await soon(saveStatus(page).text).toBe('Not saved');
    await editElsewhere({ notes: 'Gate code 1234.' });
    page.reload();
    await soon(notes(page)).toHaveValue('Bring the pump.');
    await soon(saveStatus(page).text).toBe('Not saved');

    await editElsewhere({ date: '2099-03-06' });
    const tries = network.requests(PLAN_WRITES).length;
    await button(page, 'Retry').click();
    await soon(() => network.requests(PLAN_WRITES)[tries]?.status).toBe(503);
    await soon(button(page, 'Retry')).not.toHaveAttribute('aria-disabled', 'true');
    recover();
    page.window.dispatchEvent(new page.window.Event('online'));
    await expectSaved(page);
    await soon(notes(page)).toHaveValue('Gate code 1234.\nBring the pump.');
    await soon(page.getByText('Fri, Mar 6, 2099')).toBeVisible();
    expect((await stored()).notes).toBe('Gate code 1234.\nBring the pump.');
  });

  test('a save whose answer is lost is not merged with itself', async () => {
    const { page, stored } = await openPlan();
    const recover = loseAnswers(network);
    await notes(page).fill('Meet at 5pm');
    await soon(saveStatus(page).text).toBe('Not saved');
    await notes(page).fill('Meet at 6pm');
    recover();
    await expectSaved(page);
    expect(await stored()).toMatchObject({ notes: 'Meet at 6pm', version: 3 });
    expect(toast(page, 'changed somewhere else').count()).toBe(0);
  });

  test('edits that 0.2.0 left in the browser are merged and saved', async () => {
    const newer = { problem: 'booting', space: { length: 28, width: 15 } };
    const { id, path, client, stored } = await addPlan({
      title: 'Renamed since',
      blocks: [],
      ...newer,
    });
    const base = {
      ...{ title: 'Tuesday', date: null, time: null, age: 12, players: 12 },
      ...{ category: null, equipment: null, notes: '', blocks: [] },
    };
    const edits = { [id]: { base, draft: { ...base, notes: 'Typed at the field' } } };
    const page = open(path, {
      as: client,
      prepare: ({ localStorage }) =>
        localStorage.setItem('drillbook.unsaved-plans.1', JSON.stringify(edits)),
    });
    await expectSaved(page);
    expect(await stored()).toMatchObject({
      title: 'Renamed since',
      notes: 'Typed at the field',
      ...newer,
    });
    expect(storedKeys(page)).toEqual([]);
  });
});

describe('unsaved edits', () => {
  /** The account page, on a device whose edit could not be saved. */
  async function leaveUnsaved(text: string) {
    const plan = await openPlan({ title: 'Tuesday', blocks: [] });
    const recover = network.fail(PLAN_WRITES, 504);
    await notes(plan.page).fill(text);
    plan.page.goto('/account');
    expect(storedKeys(plan.page)).toHaveLength(1);
    return { ...plan, recover };
  }

  test('are sent before signing out, which asks first if they cannot be', async () => {
    const { page, email, stored, recover } = await leaveUnsaved('Typed with no signal');
    await button(page, 'Sign out').click();
    await soon(question(page)).toHaveTextContent('changes to “Tuesday” are not saved');
    await button(page, 'Cancel').click();
    recover();
    await button(page, 'Sign out').click();
    await soon(page.address).toBe('/');
    expect((await stored(await site.signIn(email))).notes).toBe('Typed with no signal');
  });

  test('are removed by signing out anyway', async () => {
    const { page } = await leaveUnsaved('Given up');
    await button(page, 'Sign Out Everywhere').click();
    await button(page, 'Sign out anyway').click();
    await soon(page.address).toBe('/');
    expect(storedKeys(page)).toEqual([]);
  });

  test('are removed with the account', async () => {
    const { page } = await leaveUnsaved('Sam has asthma');
    await button(page, 'Delete My Account').click();
    await page.getByLabelText('Password').fill(PASSWORD);
    await button(page, 'Delete Account').click();
    await soon(page.address).toBe('/');
    expect(storedKeys(page)).toEqual([]);
  });
});

describe('a plan with a removed drill and one that became Pro', () => {
  async function addChangedPlan() {
    const removed = await site.addDrill();
    const steps = ['A secret step.'];
    const { id, title } = await site.addDrill({ steps });
    const plan = await addPlan({
      title: 'Friday',
      notes: 'Meet at the gate.',
      blocks: blocksOf('passing-triangle', removed.id, id),
    });
    expect((await site.admin.delete(`/api/admin/drills/${removed.id}`)).ok).toBe(true);
    await site.admin
      .put(`/api/admin/drills/${id}`)
      .send({ id, title, steps, isPro: true })
      .expect(200);
    return { ...plan, removed: removed.title, locked: title };
  }

  afterEach(() => site.setSettings({ freeDownloadLimit: 10 }));

  test('is put in a calendar and printed', async () => {
    const { path, client, removed, locked } = await addChangedPlan();
    const page = open(path, { as: client });
    await soon(card(page, removed)).toHaveTextContent('has left the library');
    await soon(card(page, locked)).toHaveTextContent('Pro drill');

    await button(page, 'Calendar').click();
    await dialog(page).getByLabelText('Date').fill('2099-03-06');
    await dialog(page).getByLabelText('Start time').fill('17:30');
    await button(page, 'Get the calendar file').click();
    await soon(() => page.downloads).toHaveLength(1);
    expect(page.downloads[0].name).toBe('Friday.ics');
    expect(await page.downloads[0].text()).toContain('DTSTART:20990306T173000');
    await soon(card(page, removed)).toHaveTextContent(/5:45\sPM.*has left the library/);

    await button(page, 'PDF').click();
    await site.setSettings({ freeDownloadLimit: 0 });
    await button(page, 'Download PDF').click();
    await soon(dialog(page).getByRole('alert')).toHaveTextContent(/overview only.*Pro/);
    await site.setSettings({ freeDownloadLimit: 10 });
    await button(page, 'Download PDF').click();
    await soon(() => page.downloads).toHaveLength(3);
    const [, overview, whole] = page.downloads;
    expect(await whole.slice(0, 5).text()).toBe('%PDF-');
    expect(whole.size).toBeGreaterThan(overview.size);
    await button(page, 'PDF').click();
    await soon(page.getByText('9 of 10 free downloads left')).toBeVisible();
  });

  test('is read through its link, without the Pro drill’s steps, until sharing stops', async () => {
    const { id, path, client, locked } = await addChangedPlan();
    const guest = open(`/plans/shared#${await sharePlan(client, { id })}`);
    await soon(heading(guest, 'Friday')).toBeVisible();
    await soon(guest.getByText('Meet at the gate.')).toBeVisible();
    expect(field(guest).count()).toBe(0);
    await button(guest, `Watch and read: ${PASSING}`).click();
    await soon(guest.getByRole('heading', { name: 'Steps' })).toBeVisible();
    await button(guest, 'Close').click();
    await button(card(guest, locked)).click();
    await soon(dialog(guest)).toHaveTextContent('Get the whole drill with Pro');
    expect(guest.getByText('A secret step.').count()).toBe(0);

    const coach = open(path, { as: client });
    await button(coach, 'Shared').click();
    await button(coach, 'Stop sharing').click();
    await soon(coach.getByText('The link no longer works.')).toBeVisible();
    network.allow('POST /api/plans/shared', 404);
    guest.reload();
    await soon(heading(guest, 'This plan is no longer shared')).toBeVisible();
  });
});
