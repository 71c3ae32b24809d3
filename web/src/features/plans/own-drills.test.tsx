import { button, card, dialog, field, question, soon, useBrowser, useSite } from '@test/component';
import { choose, expectSaved, titles } from '@test/component/plans';
import { addPlannable, blocksOf, savePlan } from '@test/support/plans';
import { addPractice, staffedTeam } from '@test/support/teams';

const site = useSite();
const { open } = useBrowser(site);

const make = async (client, fields) =>
  (await client.post('/api/my/drills').send(fields).expect(201)).body;

test('a copy takes its block’s place in a suggestion, which says why a drill was not chosen', async () => {
  await addPlannable(site, 'match', { phase: 'game' });
  const { client } = await site.proMember();
  await make(client, { title: 'Half done', minutes: 10 });
  const page = open('/plan?age=12&players=12&minutes=45', { as: client });
  await page.getByText('Your drills that were not chosen').click();
  await soon(
    page.getByText('The planner needs its ages, group size, and part of the practice.'),
  ).toBeVisible();
  const before = titles(page).texts();

  await button(page, 'Watch and read: match').click();
  await button(dialog(page, 'match'), 'Copy and adapt').click();
  await field(page, 'Title').fill('Our match');
  await button(page, 'Save').click();
  await soon(titles(page).texts).toEqual(before.with(-1, 'Our match'));
  await button(page, 'Save plan').click();
  await expectSaved(page);
  await soon(card(page, 'Our match')).toHaveTextContent('YOURS');
});

test('a drill that is only a title is added from My drills, with a warning', async () => {
  const { client } = await site.proMember();
  const drill = await make(client, { title: 'Sharks' });
  const { id } = await savePlan(client);
  const page = open(`/plans/${id}`, { as: client });
  await button(page, 'Add a drill').click();
  await page.getByRole('radio', { name: 'My drills' }).click();
  await button(dialog(page, 'Add a drill'), /Sharks/).click();
  await soon(card(page, 'Sharks')).toHaveTextContent("aren't given");
  await expectSaved(page);
  expect((await client.get(`/api/plans/${id}`)).body.blocks[0].drillId).toBe(drill.id);
});

test('a copy is added all the same if its block went while it was made', async () => {
  const { client } = await site.proMember();
  const copy = await make(client, { copyOf: '1v1-defending', title: 'Our duel' });
  const { id } = await savePlan(client, { blocks: blocksOf('passing-triangle') });
  const page = open(`/plans/${id}?adapted=gone&savedDrill=${copy.id}`, { as: client });
  await soon(titles(page).texts).toEqual(['Passing Triangle', 'Our duel']);
  await expectSaved(page);
});

test('a new head coach is asked before removing a drill of the former one', async () => {
  const { team, headCoach, assistant } = await staffedTeam(site);
  const drill = await make(headCoach.client, { title: 'Inherited' });
  const id = await addPractice(site, team, { blocks: [{ drill }] });
  await headCoach.client
    .post(`/api/teams/${team.id}/hand-over`)
    .send({ userId: assistant.id })
    .expect(200);
  const page = open(`/plans/${id}`, { as: assistant.client });
  await soon(card(page, 'Inherited')).toHaveTextContent('COACH’S OWN');
  await choose(page, 'More for Inherited', 'Remove');
  await soon(question(page, 'Remove Inherited?')).toHaveTextContent('you can’t put it back');
});
