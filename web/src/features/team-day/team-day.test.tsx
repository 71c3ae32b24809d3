import { button, dialog, heading, link, panel, soon, useBrowser, useSite } from '@test/component';
import { saveSeason, saveTeam, staffedTeam } from '@test/support/teams';

const site = useSite({}, { starterLibrary: true });
const { open, network } = useBrowser(site);

afterEach(() => site.clock.set(new Date()));

const PLAYERS = 'Ava Ben Cy Dee Eli Fay Gus Hal'.split(' ').map((name) => ({ name }));
const ATTENDANCE = /^POST .*\/attendance$/;

const dayIn = (days: number) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);
const shortcuts = (page) => page.getBySelector('[data-bottom-bar] a');
const stored = (page) => JSON.stringify({ ...page.window.localStorage });

async function teamWithSeason(fields: object = { players: PLAYERS, headcount: undefined }) {
  const staffed = await staffedTeam(site, fields);
  const { practices } = await saveSeason(staffed.headCoach.client, staffed.team, {
    startsOn: dayIn(2),
    weeks: 3,
  });
  const pathOf = ({ id }) => `/api/teams/${staffed.team.id}/practices/${id}`;
  const read = async (practice) => (await staffed.headCoach.client.get(pathOf(practice))).body;
  return { ...staffed, practices, pathOf, read };
}

describe('the home page', () => {
  test('is as it was for a member with no team, who is asked nothing about teams', async () => {
    const page = open('/', { as: (await site.member()).client });
    await soon(link(page, 'Browse Drills')).toBeVisible();
    expect(shortcuts(page).count()).toBe(0);
    expect(network.requests('GET /api/teams/upcoming')).toEqual([]);
  });

  test('says when it cannot load, and leads a team with no season to one', async () => {
    const { client } = await site.member();
    await saveTeam(client);
    const recover = network.fail('GET /api/teams/upcoming', 500);
    const page = open('/', { as: client });
    await soon(page.getByText('Could not load your next practice.')).toBeVisible();
    recover();
    await button(page, 'Retry').click();
    await soon(link(page, 'Plan a season')).toBeVisible();
    expect(shortcuts(page).texts()).toEqual(['Home', 'Team', 'Matches', 'Drills', 'Plans']);
  });

  test("tells a Free coach what the third week's practice needs", async () => {
    const { client } = await site.member();
    const startsOn = dayIn(-21);
    await saveSeason(client, await saveTeam(client), { startsOn, weeks: 6 });
    const page = open('/', { as: client });
    await soon(link(page, 'Get the whole season')).toBeVisible();
    expect(link(page, 'Start practice').count()).toBe(0);
    await soon(panel(page, 'Coming up')).toHaveTextContent('Needs Pro');
  });
});

test('a tap overrules a mark from another phone, and a late child joins a group', async () => {
  const { headCoach, assistant, team, practices, pathOf, read } = await teamWithSeason();
  // This phone's clock is behind the other's.
  const at = new Date(Date.now() + 60_000).toISOString();
  site.clock.set(at);
  const marks = team.players.map(({ id }) => ({ playerId: id, isPresent: true, at }));
  await assistant.client
    .post(`${pathOf(practices[0])}/attendance`)
    .send({ marks })
    .expect(200);
  site.clock.set(new Date(Date.parse(at) + 1000));
  const isHalThere = async () =>
    (await read(practices[0])).marks.find(({ playerId }) => playerId === team.players[7].id)
      .isPresent;

  const page = open('/', { as: headCoach.client });
  await soon(heading(page, / at 5:30\sPM$/)).toBeVisible();
  await link(page, 'Start practice').click();
  await button(page, 'Hal').click();
  await soon(button(page, '7 here')).toBeVisible();
  await soon(page.getByText('Saved.')).toBeVisible();
  expect(await isHalThere()).toBe(false);

  await button(page, 'Start practice').press('{Enter}');
  await button(page.getByRole('group', { name: 'Came late' }), 'Hal').press('{Enter}');
  await soon(page.getByText(/^Hal joins/)).toBeVisible();
  await button(page, '8 here').click();
  await button(dialog(page), 'One visitor more').click();
  await button(dialog(page), 'Done').click();
  await soon(button(page, '9 here')).toBeVisible();
});

test('a headcount keeps plus and minus, and a distant practice can be marked and rated', async () => {
  const { assistant, practices, read } = await teamWithSeason({});
  const page = open(`/field/${practices[5].planId}`, { as: assistant.client });
  await soon(button(page, 'Tap who came')).toBeVisible();
  await soon(page.getByRole('group', { name: 'Headcount' })).toHaveTextContent('11 players');

  page.goto(`/field/${practices[5].planId}?review`);
  await button(page, 'Player 3').press('{Enter}');
  await button(page, 'Too hard').nth(0).press('{Enter}');
  await soon(page.getByText('Saved.').count).toBe(2);
  expect(await read(practices[5])).toMatchObject({ marks: [{ isPresent: true }] });
  expect(network.requests(/ratings$/)[0].body.ratings).toMatchObject([{ rating: 'too-hard' }]);
});

test('a cancelled practice says so in field mode', async () => {
  const { headCoach, assistant, practices, pathOf } = await teamWithSeason();
  await headCoach.client.patch(pathOf(practices[0])).send({ isCancelled: true }).expect(200);
  const page = open(`/field/${practices[0].planId}`, { as: assistant.client });
  await soon(page.getByText('This practice is cancelled.')).toBeVisible();
});

test('a drill that comes back shows its next step', async () => {
  const headCoach = await site.proMember();
  const { practices } = await saveSeason(headCoach.client, await saveTeam(headCoach.client));
  for (const { planId } of practices) {
    const { blocks } = (await headCoach.client.get(`/api/plans/${planId}`)).body;
    const block = blocks.find(({ variation }) => variation > 0);
    if (!block) continue;
    const page = open(`/field/${planId}`, { as: headCoach.client });
    await button(page).withText(block.title).click();
    return soon(page.getByText('Back again, harder:')).toBeVisible();
  }
  throw new Error('No drill comes back in this season.');
});

test("a removed assistant's device forgets the children and the run, also in field mode", async () => {
  const { headCoach, assistant, team, practices } = await teamWithSeason();
  network.drop(ATTENDANCE);
  const page = open(`/field/${practices[0].planId}`, { as: assistant.client });
  await button(page, 'Everyone').press('{Enter}');
  await soon(button(page, '8 here')).toBeVisible();
  await button(page, 'Start practice').press('{Enter}');
  await soon(() => stored(page)).toMatch(/drillbook_run/);
  expect(stored(page)).toContain('Ava');

  await headCoach.client.delete(`/api/teams/${team.id}/assistants/${assistant.id}`).expect(204);
  network.allow(/^GET \/api\/(plans|teams)\//, 404);
  page.reload();
  await soon(heading(page, 'Plan not found.')).toBeVisible();
  await soon(() => stored(page)).not.toMatch(/Ava|drillbook_run/);
});
