import { button, dialog, heading, link, panel, soon, useBrowser, useSite } from '@test/component';
import { phone, saveMatch, sendEvents } from '@test/support/matches';
import { staffedTeam } from '@test/support/teams';

const site = useSite();
const { open, network } = useBrowser(site);

const NAMES = 'Ava Bo Cy Dee Eli Fay Gus'.split(' ');
const FORMAT = { onField: 5, hasKeeper: true, periods: 2, periodMinutes: 20, shiftsPerPeriod: 2 };

let staffed;
beforeAll(async () => {
  const players = NAMES.map((name) => ({ name }));
  staffed = await staffedTeam(site, { players, headcount: undefined });
});

/** Today's match, with everyone there and willing to keep. */
async function gathered({ headCoach, team } = staffed, players = team.players) {
  const date = new Date().toISOString().slice(0, 10);
  const match = await saveMatch(headCoach.client, team, { date, format: FORMAT });
  const events = phone(FORMAT, team.players).gather(players);
  await sendEvents(
    headCoach.client,
    match,
    events.map((it, order) => ({ ...it, at: Date.now(), order })),
  );
  return `/teams/${team.id}/matches/${match.id}/live`;
}

/** With no signal once the match has loaded, so that the server does not set the page's clock back. */
async function kickOff(prepare?) {
  const page = open(await gathered(), { as: staffed.headCoach.client, clock: true, prepare });
  await soon(button(page, 'Kick off')).toBeVisible();
  await soon(() => page.window.localStorage.drillbook_matches).toBeDefined();
  network.drop(/ \/api\//);
  await press(page, 'Kick off');
  await soon(button(page, 'Change early')).toBeVisible();
  return page;
}

const press = (scope, name) => button(scope, name).press('{Enter}');
const namesIn = (page, place) => {
  const text = panel(page, place).text();
  return NAMES.filter((name) => text.includes(name));
};
const onPitch = (page) => () => namesIn(page, 'On the pitch');
const tapName = (scope, name) => press(scope, new RegExp(`^${name}`));
const timer = (page) => page.getByRole('timer');
const nameOn = (chip) => chip.text().split(' ')[0];

test('it signals a minute before a change and when it is due, and waits for the tap', async () => {
  const buzzes: number[][] = [];
  const page = await kickOff((window) => {
    window.navigator.vibrate = (pattern) => buzzes.push(pattern) > 0;
  });
  const starters = onPitch(page)();
  page.skip(520_000);
  await soon(panel(page, 'Next')).toHaveTextContent(/in 1:[12]/);
  expect(buzzes).toEqual([]);
  page.skip(25_000);
  await soon(() => buzzes.length).toBe(1);
  page.skip(120_000);
  await soon(panel(page, 'Next')).toHaveTextContent(/Change when the ball is out \+1:/);
  await soon(() => buzzes.length).toBe(2);
  expect(onPitch(page)()).toEqual(starters);

  await press(page, 'Confirm change');
  await soon(onPitch(page)).not.toEqual(starters);
  await press(page, 'Undo');
  await press(dialog(page), /^Undo: .* on for /);
  await soon(onPitch(page)).toEqual(starters);
  expect(buzzes).toHaveLength(2);
});

test("a child who won't go on is passed over, and the coach can swap, take out and bring back", async () => {
  const page = await kickOff();
  page.skip(120_000);
  const [shy, keen] = namesIn(page, 'Bench');
  await tapName(page, shy);
  await press(dialog(page), 'Won’t go on');
  await soon(panel(page, 'Next')).not.toHaveTextContent(shy);
  expect(panel(page, 'Next').text()).toContain(keen);

  const keeper = nameOn(button(page, /Keeper/));
  await tapName(page, keen);
  await tapName(dialog(page), keeper);
  await soon(button(page, /Keeper/)).toHaveTextContent(keen);
  await soon(button(panel(page, 'Bench'), new RegExp(`^${keeper}`))).toHaveTextContent('2 min');

  await tapName(page, keen);
  await press(dialog(page), 'Hurt or gone');
  await press(page, 'Empty: Keeper');
  await tapName(dialog(page), keeper);
  await soon(button(page, /Keeper/)).toHaveTextContent(keeper);
  await press(page, 'Add player');
  await tapName(dialog(page).getByRole('group', { name: 'Back again' }), keen);
  await soon(() => namesIn(page, 'Bench')).toEqual([shy, keen]);
});

test('the clock can be paused and set, and one that is left running counts as the period', async () => {
  const page = await kickOff();
  expect(page.window.localStorage.drillbook_match_under_way).toBeDefined();
  await press(page, 'More');
  await press(dialog(page), '+1 min');
  await press(dialog(page), 'Pause clock');
  await soon(button(page, 'Restart clock')).toBeVisible();
  page.skip(300_000);
  await press(page, 'Restart clock');
  await soon(heading(page, '1st half · 20 min')).toBeVisible();
  expect(timer(page).text()).toMatch(/^1:/);

  page.skip(5 * 3_600_000);
  await soon(page.getByText('Nobody ended the 1st half, so it counts as 20:00.')).toBeVisible();
  await press(page, 'End 1st half');
  await soon(timer(page)).toHaveTextContent('Half-time');

  // A swap in the break changes those two and nobody else.
  const side = panel(page, 'On the pitch').getByRole('button');
  const places = () => side.texts().map((text) => text.split(' ')[0]);
  const planned = places();
  const [sitter] = namesIn(page, 'Bench');
  const keeper = nameOn(button(page, /Keeper/));
  await tapName(page, sitter);
  await tapName(dialog(page), keeper);
  await soon(button(page, /Keeper/)).toHaveTextContent(sitter);
  expect(places()).toEqual(planned.map((name) => (name === keeper ? sitter : name)));
  await press(page, 'Undo');
  await press(dialog(page), `Undo: ${sitter} plays shift 3 in goal`);
  await soon(places).toEqual(planned);

  await press(page, 'More');
  await press(dialog(page), 'End match');
  await soon(link(page, 'Summary')).toBeVisible();
  expect(page.getByRole('listitem').withText('20 min').count()).toBe(5);
  expect(page.window.localStorage.drillbook_match_under_way).toBeUndefined();
});

test('two coaches who tap the same goal see one, and what only the other tapped', async () => {
  const path = await gathered();
  const pages = [staffed.headCoach, staffed.assistant].map(({ client }) =>
    open(path, { as: client, clock: true }),
  );
  for (const page of pages) await soon(button(page, 'Kick off')).toBeVisible();
  const reconnect = network.drop(/\/events$/);
  for (const page of pages) await press(page, 'Kick off');
  for (const page of pages) {
    await press(page, 'Score');
    await press(dialog(page), 'We scored');
  }
  await press(pages[1], 'Score 1–0');
  await press(dialog(pages[1]), 'They scored');
  await soon(button(pages[1], 'Score 1–1')).toBeVisible();

  reconnect();
  for (const page of pages) page.window.dispatchEvent(new page.window.Event('online'));
  await soon(() => network.requests(/\/events$/).filter(({ status }) => status).length).toBe(5);
  pages[0].skip(10_000);
  await soon(button(pages[0], 'Score 1–1')).toBeVisible();
  await soon(pages[0].getByText(/Another phone: They scored/)).toBeVisible();

  await press(pages[0], 'Score 1–1');
  await soon(dialog(pages[0])).toHaveTextContent('Another phone has just added their goal');
  expect(dialog(pages[0]).text()).not.toContain('added our goal');
  await press(dialog(pages[0]), 'They scored a second one');
  await soon(button(pages[0], 'Score 1–2')).toBeVisible();
});

test("a phone whose own clock is wrong shows the time of the other coach's kick-off", async () => {
  const path = await gathered();
  const fast = open(path, { as: staffed.assistant.client, clock: true });
  await soon(button(fast, 'Kick off')).toBeVisible();
  const right = open(path, { as: staffed.headCoach.client });
  await press(right, 'Kick off');
  await soon(() => network.requests(/\/events$/).filter(({ status }) => status).length).toBe(1);
  fast.skip(7 * 60_000);
  await soon(button(fast, 'Change early')).toBeVisible();
  expect(timer(fast).text()).toMatch(/^0:/);
});

test('too few players are told so, and a tap that the server refuses is not passed over', async () => {
  const path = await gathered(staffed, staffed.team.players.slice(0, 2));
  const page = open(path, { as: staffed.headCoach.client });
  await soon(page.getByText(/5 a side takes 5 players, and only 2 are there/)).toBeVisible();
  expect(button(page, 'Kick off').element()).toBeDisabled();
  network.fail(/\/events$/, 422, { code: 'limit_reached', detail: 'The log is full.' });
  await press(page, 'Add player');
  await press(dialog(page), 'Gus');
  await soon(page.getByText('Not saved. The log is full.')).toBeVisible();
});

test("a guest is asked to sign in, and a removed assistant's device forgets the match", async () => {
  const players = NAMES.map((name) => ({ name }));
  const other = await staffedTeam(site, { players, headcount: undefined });
  const { headCoach, assistant, team } = other;
  const path = await gathered(other);
  await soon(heading(open(path), 'Sign in to run this match.')).toBeVisible();

  const page = open(path, { as: assistant.client, clock: true });
  const stored = () => JSON.stringify({ ...page.window.localStorage });
  await soon(stored).toContain('Ava');
  await headCoach.client.delete(`/api/teams/${team.id}/assistants/${assistant.id}`).expect(204);
  network.allow(/^GET \/api\/teams\//, 404);
  page.skip(10_000);
  await soon(heading(page, 'Match not found.')).toBeVisible();
  await soon(stored).not.toMatch(/Ava|Hawks/);
});

test('a visitor runs a match on the device alone', async () => {
  const draft = { names: NAMES.join(', '), format: FORMAT, events: [], until: Date.now() + 1e9 };
  const page = open('/match-day/live', {
    clock: true,
    prepare: ({ localStorage }) =>
      void (localStorage.drillbook_match_day ??= JSON.stringify(draft)),
  });
  await press(page, 'Kick off');
  page.skip(180_000);
  page.reload();
  await soon(timer(page)).toHaveTextContent(/^3:/);
  expect(onPitch(page)()).toHaveLength(5);
  expect(network.requests(/^(?!GET)/)).toEqual([]);
});
