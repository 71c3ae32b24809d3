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
import { fillSignIn, mailedLink } from '@test/component/members';
import { choose } from '@test/component/plans';
import { PASSWORD } from '@test/support/site';
import { saveSeason, saveTeam, staffedTeam } from '@test/support/teams';

const site = useSite({}, { starterLibrary: true });
const { open, network } = useBrowser(site);

const read = async (client, path: string) => (await client.get(path).expect(200)).body;
const teamsOf = async (client) => (await read(client, '/api/teams')).items;
const namesIn = (team) => team.players.map(({ name }) => name);
const stored = (page: Page) => JSON.stringify({ ...page.window.localStorage });
const loseOneAnswer = (route: string | RegExp) =>
  network.intercept(route, (send) => send().then(() => new Response(null, { status: 504 })), {
    times: 1,
  });

async function fillTeam(page: Page, names: string) {
  await page.getByLabelText('Team name').fill('Otters');
  await page.getByLabelText(/^First names/).fill(names);
  await page.getByLabelText(/^Tuesday$/).click();
  await page.getByLabelText('Weeks').fill('3');
}

describe('starting a team', () => {
  test('a guest’s team waits through sign-up, and its names are in no address or mail', async () => {
    const page = open('/teams/new');
    await button(page, 'Build my season').click();
    await soon(page.getByRole('alert').texts).toEqual([
      'Give the team a name.',
      'Choose at least one practice day.',
    ]);
    await fillTeam(page, 'Zelda #7, Sam, Sam, Ben, Cy, Dee');
    await button(page, 'One player more').click();
    await button(page, 'Build my season').click();

    const email = 'new-coach@example.com';
    await page.getByLabelText('Full name').fill('Dana');
    await page.getByLabelText('Email').fill(email);
    await page.getByLabelText(/^Password$/).fill(PASSWORD);
    const returnPath = new URLSearchParams(page.window.location.search).get('redirect')!;
    await button(page, 'Create Account').click();
    page.goto(await mailedLink(site, email, 'Confirm'));
    await button(page, 'Confirm my email').click();

    await soon(link(page, 'Start practice')).toBeVisible();
    await soon(page.getByText('1 more practice')).toBeVisible();
    const client = await site.signIn(email);
    const [team] = await teamsOf(client);
    expect(namesIn(team)).toEqual(['Zelda', 'Sam', 'Sam', 'Ben', 'Cy', 'Dee', '']);
    expect(team.players[0].shirtNumber).toBe(7);
    const draft = page.window.localStorage.getItem('drillbook.new-team');
    expect(returnPath + JSON.stringify(await site.mailbox(email)) + draft).not.toContain('Zelda');

    // The tab that signed up comes back to the same address.
    page.goto(returnPath);
    await soon(page.address).toBe(`/teams/${team.id}`);

    // Another browser has the numbers and dates, and builds nothing by itself.
    const elsewhere = open(returnPath, { as: client });
    await soon(elsewhere.getByLabelText('How many players')).toHaveValue('7');
    await soon(elsewhere.getByLabelText(/^Tuesday$/)).toBeChecked();
    await soon(elsewhere.getByText('A free account has 1 team.')).toBeVisible();
    expect(network.requests('POST /api/teams')).toHaveLength(1);
  });

  test('lost answers, a reload and an edit in between make one team with one season', async () => {
    const { client } = await site.proMember();
    const page = open('/teams/new', { as: client });
    await fillTeam(page, '');
    loseOneAnswer('POST /api/teams');
    loseOneAnswer(/^POST .*\/seasons$/);
    await button(page, 'Build my season').click();
    await soon(page.getByText('Could not build the season')).toBeVisible();

    page.reload();
    await soon(page.getByLabelText('Team name')).toHaveValue('Otters');
    await page.getByLabelText('Team name').fill('Sea Otters');
    await button(page, 'Build my season').click();
    await soon(page.getByText('Could not build the season')).toBeVisible();
    network.allow(/^POST .*\/seasons$/, 422);
    await button(page, 'One week more').click();
    await button(page, 'Build my season').click();

    await soon(heading(page, 'Sea Otters')).toBeVisible();
    await soon(page.getByRole('article').count).toBe(4);
    const teams = await teamsOf(client);
    expect(teams).toHaveLength(1);
    expect((await read(client, `/api/teams/${teams[0].id}/seasons`)).items).toHaveLength(1);
  });
});

describe('the season', () => {
  test('is built, rained out, moved, made up, given another topic, published and deleted', async () => {
    const { client } = await site.proMember();
    const team = await saveTeam(client, { days: [{ weekday: 2, time: '17:30', minutes: 60 }] });
    const mend = network.fail(/^GET .*\/seasons$/, 429);
    const page = open('/teams', { as: client });
    await soon(page.getByText('Could not load the season.')).toBeVisible();
    mend();
    await button(page, 'Retry').click();
    await link(page, 'Build a season').click();
    await page.getByLabelText('Season starts').fill('2040-03-05');
    await page.getByLabelText('Weeks').fill('4');
    await page.getByLabelText('Tue, Mar 27').click();
    await button(page, 'Build my season').click();
    const datesOf = (week: number) => link(card(page, `Week ${week}`)).texts;
    await soon(datesOf(3)).toEqual(['Tue, Mar 20']);

    await choose(page, 'Move or cancel Tue, Mar 6', 'Cancel practice');
    await soon(datesOf(1)).toEqual(['Tue, Mar 13']);
    await button(toast(page, 'is cancelled'), 'Undo').click();
    await soon(datesOf(1)).toEqual(['Tue, Mar 6']);

    await choose(page, 'Move or cancel Tue, Mar 13', 'Cancel practice');
    await button(card(page, 'Week 3'), 'Add a practice').click();
    await button(dialog(page), 'Add practice').click();
    await soon(datesOf(3)).toEqual(['Tue, Mar 27']);

    network.allow(/^PATCH .*\/practices\//, 400);
    await choose(page, 'Move or cancel Tue, Mar 27', 'Move');
    await dialog(page).getByLabelText('Date').fill('2040-03-20');
    await button(page, 'Move practice').click();
    await soon(page.getByText('The team already has a practice at that time.')).toBeVisible();
    await dialog(page).getByLabelText('Date').fill('2040-03-22');
    await button(page, 'Move practice').click();
    await soon(datesOf(3)).toEqual(['Thu, Mar 22']);

    await button(page, 'Change the topic of week 1').click();
    await select(page, 'Topic or problem').choose('Shooting');
    await soon(page.getByText('Tue, Mar 6 becomes')).toBeVisible();
    await button(page, 'Change topic').click();
    await soon(card(page, 'Week 1').getByRole('heading').text).toBe('Shooting');

    await button(page, 'Print').click();
    await button(page, 'Download PDF').click();
    await soon(() => page.downloads.map(({ type }) => type)).toEqual(['application/pdf']);

    await button(page, 'Calendar').click();
    await button(page, 'Create the link').click();
    await button(page, 'End this link').click();
    const { url } = await read(client, `/api/teams/${team.id}/calendar`);
    expect(await (await fetch(url)).text()).toContain('Shooting');
    await button(question(page), 'End the link').click();
    await soon(button(page, 'Create the link')).toBeVisible();
    expect((await fetch(url)).status).toBe(404);
    await button(page, 'Close').click();

    await choose(page, 'More for this season', 'Delete this season');
    await button(question(page), 'Delete season').click();
    await soon(page.getByText('No season yet')).toBeVisible();
  });

  test('a repeated drill shows its progression, which only the head coach can change', async () => {
    const { team, headCoach, assistant } = await staffedTeam(site);
    const { practices } = await saveSeason(headCoach.client, team, { weeks: 3 });
    const plans = await Promise.all(
      practices.map(({ planId }) => read(headCoach.client, `/api/plans/${planId}`)),
    );
    const plan = plans.find(({ blocks }) => blocks.some(({ variation }) => variation > 0));
    const { title } = plan.blocks.find(({ variation }) => variation > 0);

    const coach = open(`/plans/${plan.id}`, { as: headCoach.client });
    await soon(card(coach, title).getByText('Harder today:')).toBeVisible();
    await field(coach, 'Title').fill('Our own');
    await soon(async () => (await read(headCoach.client, `/api/plans/${plan.id}`)).title).toBe(
      'Our own',
    );

    const page = open(`/plans/${plan.id}`, { as: assistant.client });
    await soon(card(page, title).getByText('Harder today:')).toBeVisible();
    expect(field(page).count()).toBe(0);
    await link(page, 'Otters').click();
    await soon(page.getByText('Edited')).toBeVisible();
    expect(button(page, /^(Move or cancel|Change the topic)/).count()).toBe(0);
  });
});

describe('the team’s settings', () => {
  test('names fill a headcount, keep its attendance, and survive another device’s save', async () => {
    const { client } = await site.member();
    const team = await saveTeam(client, { headcount: 6 });
    const path = `/api/teams/${team.id}`;
    const [practice] = (await saveSeason(client, team, { weeks: 1 })).practices;
    const { drillId, title } = (await read(client, `/api/plans/${practice.planId}`)).blocks[0];
    const at = site.clock.now();
    const marks = [{ playerId: team.players[0].id, isPresent: true, at }];
    await client.post(`${path}/practices/${practice.id}/attendance`).send({ marks }).expect(200);
    const ratings = [{ drillId, rating: 'never-again', at }];
    await client.post(`${path}/practices/${practice.id}/ratings`).send({ ratings }).expect(200);

    const page = open(`/teams/${team.id}/settings`, { as: client });
    await button(page, 'Edit players').click();
    await page.getByLabelText('Add names').fill('Ava Smith, Ben');
    await button(page, 'Drop surnames').click();
    await button(page, 'Remove Player 6').click();
    await client.put(path).send({ headcount: 7 }).expect(200);
    network.allow(`PUT ${path}`, 409);
    await button(page, 'Save 5 players').click();
    await soon(page.getByText(/The team has changed since/)).toBeVisible();
    await button(page, 'Save 6 players').click();
    await soon(panel(page, 'Players').getByRole('listitem').withText('Ava').text).toContain(
      '1 of 1',
    );
    expect(namesIn(await read(client, path))).toEqual(['Ava', 'Ben', '', '', '', '']);

    await button(page, /^Edit name, age/).click();
    await page.getByLabelText('Balls').fill('6');
    await button(page, 'Save team').click();
    await soon(page.getByText('6 balls')).toBeVisible();

    await button(page, `Allow again: ${title}`).click();
    await gone(link(page, title));
    expect(button(page, 'Invite an assistant').count()).toBe(0);

    await button(page, 'Delete team').click();
    await button(question(page), 'Delete team').click();
    await soon(page.getByText('No team yet')).toBeVisible();
  });

  test('an assistant joins by signing in, takes the team over and removes its founder', async () => {
    const [founder, helper] = [await site.proMember(), await site.member(undefined, 'Alex Kim')];
    const team = await saveTeam(founder.client);
    const settings = `/teams/${team.id}/settings`;
    const coach = open(settings, { as: founder.client });
    await button(coach, 'Invite an assistant').click();
    await soon(field(coach, 'Link')).toBeVisible();
    const url = (field(coach, 'Link').element() as HTMLInputElement).value;

    const page = open(url);
    await link(page, 'Sign in to join').click();
    await soon(page.address).toBe('/auth?redirect=%2Fteams%2Fjoin');
    await fillSignIn(page, helper.email);
    await button(page, 'Join the team').click();
    await soon(page.getByText(/You are an assistant/)).toBeVisible();
    expect(stored(page)).not.toContain(url.split('#')[1]);

    coach.reload();
    await choose(coach, 'More for Alex Kim', 'Make head coach');
    await button(question(coach), 'Hand over').click();
    await soon(button(coach, 'Leave team')).toBeVisible();

    page.goto(settings);
    await choose(page, 'More for Test Member', 'Remove');
    await button(question(page), 'Remove').click();
    await soon(toast(page, 'Test Member was removed')).toBeVisible();

    network.allow(/^GET \/api\/teams\//, 404);
    network.allow('POST /api/teams/join/preview', 400);
    await link(coach, 'The season').click();
    await soon(heading(coach, 'Team not found')).toBeVisible();
    coach.goto(url);
    await soon(heading(coach, 'This invitation doesn’t work')).toBeVisible();
  });
});
