import {
  button,
  dialog,
  field,
  gone,
  heading,
  link,
  panel,
  question,
  soon,
  useBrowser,
  useSite,
} from '@test/component';

const site = useSite({}, { starterLibrary: true });
const { open, network } = useBrowser(site);

test('the ready practice opens with the same drills for a Pro member', async () => {
  const { practice } = (await site.guest.get('/api/topics/shooting-u10')).body;
  const page = open('/drills/shooting/u10', { as: (await site.proMember()).client });
  await link(panel(page, 'Ready practice'), 'Open this practice').click();
  await soon(heading(page, 'Your practice')).toBeVisible();
  for (const { title } of practice.blocks) await soon(button(page, `Swap ${title}`)).toBeVisible();
});

test('a drill links to its topics, and leads back to the one that it was opened from', async () => {
  const page = open('/drills/passing/u10');
  await link(page.getByRole('heading', { name: 'Passing Triangle' }), 'Passing Triangle').click();
  const topics = page.getByRole('navigation', { name: 'Categories and tags' });
  await soon(link(topics, 'Passing')).toHaveAttribute('href', '/drills/passing');
  await soon(link(topics, 'U10 drills')).toHaveAttribute('href', '/drills/u10');
  await link(page, 'All drills').click();
  await soon(heading(page, 'U10 passing drills')).toBeVisible();
});

test('a topic without drills says so, and one that fails to load can be retried', async () => {
  const mend = network.fail('GET /api/topics/rest-defense-u4', 429);
  const page = open('/drills/u4/rest-defence');
  await soon(page.getByText('No U4 rest defense drills yet.')).toBeVisible();
  expect(page.address()).toBe('/drills/rest-defense/u4');
  mend();
  await button(page, 'Retry').click();
  await soon(page.getByText(/when most players are 3/)).toBeVisible();
});

test('the owner rewrites an introduction on its page, and takes it back in the admin area', async () => {
  const page = open('/drills/relay', { as: site.admin });
  await button(page, 'Edit introduction').click();
  await field(page, 'Introduction').fill(' ');
  await button(page, 'Save').click();
  await soon(page.getByText('Please write an introduction.')).toBeVisible();
  await field(page, 'Introduction').fill('Races that <b>we</b> love.');
  await button(page, 'Save').click();
  await gone(dialog(page));
  await soon(page.getByText('Races that <b>we</b> love.')).toBeVisible();

  page.goto('/admin/topics?q=relay');
  await soon(page.getByText('Your words')).toBeVisible();
  await button(page, 'Edit Relay drills').click();
  await button(page, 'Use the built-in introduction').click();
  await button(question(page), 'Delete my words').click();
  await gone(page.getByText('Your words'));
  expect((await site.guest.get('/api/topics/relay')).body.hasOwnIntro).toBe(false);
});
