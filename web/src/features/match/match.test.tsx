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
  row,
  select,
  soon,
  useBrowser,
  useSite,
} from '@test/component';
import { phone, saveMatch, sendEvents } from '@test/support/matches';
import { saveSeason, saveTeam, staffedTeam } from '@test/support/teams';

const site = useSite({}, { starterLibrary: true });
const { open, network } = useBrowser(site);

const NAMES = 'Ava Ben Cy Dee Eli Fay'.split(' ');
const SQUAD = { players: NAMES.map((name) => ({ name })), headcount: undefined };
const FORMAT = { onField: 4, hasKeeper: true, periods: 2, periodMinutes: 15, shiftsPerPeriod: 3 };
const WEEK = /^PATCH .*\/weeks\/\d+$/;

const dayIn = (days: number) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);
const pathOf = ({ teamId, id }) => `/teams/${teamId}/matches/${id}`;
const read = async (client, match) => (await client.get(`/api${pathOf(match)}`)).body;
const rotation = (page) => panel(page, 'Rotation');

/** By keyboard, since two clicks in a row count as a double tap in a page with no layout. */
async function tap(scope, name: string | RegExp) {
  await button(scope, name).press('{Enter}');
}

async function playedMatch(client, team) {
  const match = await saveMatch(client, team, { format: FORMAT });
  const coach = phone(FORMAT, team.players);
  coach.gather();
  coach.confirm(0);
  coach.tap(60, { type: 'goal', side: 'us' });
  coach.playOut(60);
  return sendEvents(client, match, coach.events);
}

describe('before a match', () => {
  test('it is added, impossible input has a way out, and unfair pins are named', async () => {
    const { client } = await site.member();
    const team = await saveTeam(client, SQUAD);
    const page = open('/matches', { as: client });
    await soon(page.getByText('No match yet')).toBeVisible();
    await button(page, 'Add a match').click();
    await field(page, 'Opponent').fill('<b>Hawks');
    await button(page, 'Add match').click();
    await soon(heading(page, 'vs <b>Hawks')).toBeVisible();
    // Until then the new page may still take the focus, and with it the key press.
    await soon(page.getByText('Saved.')).toBeVisible();

    await tap(page, 'Everyone');
    await soon(rotation(page)).toHaveTextContent(/7 a side takes 7 players, and only 6 are there/);
    await tap(page, 'Play 6 a side and let everyone take turns in goal');
    await soon(rotation(page)).toHaveTextContent('Everyone plays 50 min.');
    await button(page, 'Change').click();
    await button(page, 'One player fewer').click();
    await button(page, 'Save changes').click();
    await soon(rotation(page)).toHaveTextContent('Everyone plays 42 min.');

    for (const shift of ['Kick-off', '1st half, 16:40', '2nd half, 8:20']) {
      await button(page, new RegExp(`^Ava, ${shift}:`)).click();
      await tap(dialog(page), 'Bench');
      await soon(button(page, `Ava, ${shift}: Bench, pinned`)).toBeVisible();
    }
    await soon(rotation(page)).toHaveTextContent('Ava gets only 25 min, because of the pins.');
    await tap(page, 'Remove 3 pins');
    await soon(rotation(page)).toHaveTextContent('Everyone plays 42 min.');

    await tap(page, 'Someone is late or leaves early');
    await select(page, 'Player').choose('Fay');
    await select(page, 'Arrives for').choose('2nd half');
    await tap(page, 'Done');
    await soon(button(page, 'Fay, Kick-off: Not there')).toBeVisible();
    await soon(rotation(page)).toHaveTextContent('Fay gets only 25 min, after arriving late.');

    await soon(page.getByText('Saved.')).toBeVisible();
    const [{ id }] = (await client.get(`/api/teams/${team.id}/matches`)).body.matches;
    const saved = await read(client, { teamId: team.id, id });
    expect(saved.format.onField).toBe(5);
    expect(saved.events.at(-1)).toMatchObject({ type: 'here', from: 25 });
  });

  test('it stands on the home page and in its week, and is cancelled and deleted', async () => {
    const { headCoach, assistant, team } = await staffedTeam(site, SQUAD);
    await saveSeason(headCoach.client, team, { startsOn: dayIn(2), weeks: 2 });
    const match = await saveMatch(headCoach.client, team, { date: dayIn(2), time: '06:00' });

    const page = open('/', { as: headCoach.client });
    await soon(page.getByText('Otters · Next match')).toBeVisible();
    await link(page, 'Teams').click();
    await link(card(page, 'Week 1'), /vs Hawks/).click();
    await button(page, 'More for this match').click();
    await page.getByRole('menuitem', { name: 'Cancel match' }).click();
    await soon(panel(page, 'This match is cancelled')).toBeVisible();
    await soon(page.getByText('Saved.')).toBeVisible();

    const other = open(pathOf(match), { as: assistant.client });
    await soon(panel(other, 'This match is cancelled')).toBeVisible();
    expect(button(other, 'More for this match').count()).toBe(0);

    network.allow(/^GET .*\/matches\/[\w-]+$/, 404);
    await button(page, 'More for this match').click();
    await page.getByRole('menuitem', { name: 'Delete match' }).click();
    await button(question(page), 'Delete match').click();
    await soon(page.getByText('No match yet')).toBeVisible();
    other.reload();
    await soon(heading(other, 'Match not found')).toBeVisible();
  });

  test('the home page leads back to one that kicked off long after its time', async () => {
    const { client } = await site.member();
    const team = await saveTeam(client, SQUAD);
    const match = await saveMatch(client, team, { date: dayIn(-1), time: '12:00', format: FORMAT });
    const coach = phone(FORMAT, team.players);
    coach.gather();
    coach.confirm(0);
    await sendEvents(
      client,
      match,
      coach.events.map((it) => ({ ...it, at: Date.now() })),
    );
    await soon(link(open('/', { as: client }), 'Back to the match')).toBeVisible();
  });

  test('a coach of two teams switches between their matches', async () => {
    const { client } = await site.proMember();
    await saveMatch(client, await saveTeam(client, SQUAD));
    await saveMatch(client, await saveTeam(client, { name: 'Lions' }), { opponent: 'Owls' });
    const page = open('/matches', { as: client });
    for (const [team, opponent] of [
      ['Lions', 'Owls'],
      ['Otters', 'Hawks'],
    ]) {
      await link(page, team).click();
      await soon(panel(page, 'Coming up')).toHaveTextContent(`vs ${opponent}`);
    }
  });

  test('one that was played from paper is counted as planned', async () => {
    const { client } = await site.member();
    const team = await saveTeam(client, { headcount: 6 });
    const match = await saveMatch(client, team, { date: dayIn(-5), format: FORMAT });
    const page = open(pathOf(match), { as: client });
    await soon(panel(page, 'What did you see?')).toBeVisible();
    await tap(page, 'Everyone');
    await tap(page, 'Anyone');
    await tap(page, 'Count the minutes as planned');
    await button(page, 'Count them').click();
    await soon(row(panel(page, 'Minutes played'), 'Player 6')).toHaveTextContent('20');
    await soon(page.getByText('Saved.')).toBeVisible();
    const { status, players } = (await read(client, match)).result;
    expect(status).toBe('finished');
    expect(players.map(({ seconds }) => seconds)).toEqual(Array(6).fill(1200));
  });
});

describe('after a match', () => {
  test('the summary is copied, and what the coach saw re-aims next week and is taken back', async () => {
    const { headCoach, assistant, team } = await staffedTeam(site, SQUAD);
    const { client } = headCoach;
    const season = await saveSeason(client, team, { weeks: 3 });
    const match = await playedMatch(client, team);
    const weekTwo = async () =>
      (await client.get(`/api/teams/${team.id}/seasons/${season.id}`)).body.weeks[1];
    const edited = season.practices.find(({ week }) => week === 2);
    const plan = (await client.get(`/api/plans/${edited.planId}`)).body;
    await client
      .put(`/api/plans/${plan.id}`)
      .send({ ...plan, title: 'Mine', blocks: plan.blocks.slice(1) })
      .expect(200);

    const page = open(pathOf(match), { as: client });
    await soon(page.getByText(/Won 1–0/)).toBeVisible();
    await soon(row(panel(page, 'The season so far'), 'Ava')).toHaveTextContent('20');
    await button(page, 'Copy the summary for parents').click();
    await soon(button(page, 'Copied')).toBeVisible();
    expect(field(page, 'Summary').element().value).toMatch(/Hawks 0\n[^]*Ava: 20 min/);

    const reconnect = network.drop(WEEK);
    await button(page, 'Nobody shoots').click();
    await soon(dialog(page)).toHaveTextContent('Changing the season needs a connection.');
    reconnect();
    await button(page, 'Try the connection again').click();
    await soon(dialog(page)).toHaveTextContent(/Mar 13You edited it.*Mar 15.*New.*Out: /);
    expect(await weekTwo()).toEqual(season.weeks[1]);
    await button(page, 'Aim week 2 at this').click();
    await soon(dialog(page)).toHaveTextContent('Week 2 is now aimed at this');
    expect((await weekTwo()).problem).not.toBeNull();
    await button(page, `Go back to “${season.weeks[1].category}”`).click();
    await soon(button(page, 'Aim week 2 at this')).toBeVisible();
    expect(await weekTwo()).toEqual(season.weeks[1]);

    const other = open(pathOf(match), { as: assistant.client });
    await button(other, 'Nobody shoots').click();
    await soon(dialog(other)).toHaveTextContent('Only the head coach can change');
    await soon(link(other, 'Plan one practice for it')).toBeVisible();
  });

  test('what the coach saw with no signal re-aims next week once there is some', async () => {
    const { client } = await site.member();
    const team = await saveTeam(client, SQUAD);
    const season = await saveSeason(client, team, { startsOn: dayIn(1), weeks: 1 });
    const match = await saveMatch(client, team, { date: dayIn(-1) });
    const page = open(pathOf(match), { as: client });
    await soon(() => page.window.localStorage.drillbook_teams).toContain(season.id);

    const reconnect = network.drop(/ \/api\//);
    await button(page, 'Nobody shoots').click();
    await button(page, 'Aim week 1 at this anyway').click();
    await soon(dialog(page)).toHaveTextContent('You chose this for week 1');
    reconnect();
    page.window.dispatchEvent(new page.window.Event('online'));
    await soon(dialog(page)).toHaveTextContent('Saved.');
    const { weeks } = (await client.get(`/api/teams/${team.id}/seasons/${season.id}`)).body;
    expect(weeks[0].problem).not.toBeNull();
  });

  test('with no season, or a week that takes Pro, one practice can still be planned', async () => {
    const { client } = await site.member();
    const team = await saveTeam(client, SQUAD);
    const page = open(pathOf(await playedMatch(client, team)), { as: client });
    await button(page, 'Nobody shoots').click();
    await soon(dialog(page)).toHaveTextContent('no coming practice');
    await button(dialog(page), 'Close').click();
    await gone(dialog(page));

    await saveSeason(client, team, { startsOn: '2040-02-27', weeks: 3 });
    await button(page, 'We just boot it').click();
    await soon(dialog(page)).toHaveTextContent(/Week 3 .* gets its drills once you have Pro/);
    await link(page, 'Plan one practice for it').click();
    await soon(page.address).toMatch(/^\/plan\?age=9&players=6&.*problem=/);
  });
});

test("a visitor's taps outlast a change to the list and a reload, until the names are forgotten", async () => {
  const page = open('/match-day');
  await field(page, 'First names').fill('Ava, Ben');
  await soon(rotation(page)).toHaveTextContent('find 1 more player');
  await field(page, 'First names').fill('Ava, Ben, Cy, Dee, Eli, Sam, Sam');
  await tap(panel(page, 'Who will go in goal?'), 'Sam (2)');
  await field(page, 'First names').fill('Zoe, Ava, Ben, Cy, Dee, Eli, Sam, Sam');
  page.reload();
  await soon(button(page, 'Sam (2), Kick-off: Keeper')).toBeVisible();
  await button(page, 'Forget them').click();
  await button(question(page), 'Forget them').click();
  await soon(button(page, 'Try an example')).toBeVisible();
  expect(JSON.stringify({ ...page.window.localStorage })).not.toContain('Sam');
});
