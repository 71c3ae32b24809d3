import { button, panel, rows, soon, useAdminBrowser } from '@test/component';
import { useBillingSite } from '@test/support/stripe';

const { site, subscriber } = useBillingSite();
const { open } = useAdminBrowser(site);

test('each panel says so when it has nothing to show, and then shows the figures', async () => {
  const page = open('/admin/growth');
  await soon(panel(page, 'From Sign-Up to Payment')).toHaveTextContent('Nobody has signed up yet.');
  await soon(panel(page, 'What Led to Upgrades')).toHaveTextContent('Nobody has upgraded yet.');
  await soon(panel(page, 'Who Stays')).toHaveTextContent('Nobody has joined');

  await subscriber();
  const form = { email: 'club@example.com', password: 'pass and move', fullName: 'Coach' };
  await site.guest
    .post('/api/auth/sign-up')
    .send({ ...form, origin: { utmSource: '<i>club</i>' } })
    .expect(202);
  await button(page, '30 days').click();
  await soon(page.address).toBe('/admin/growth?days=30');
  await soon(panel(page, 'From Sign-Up to Payment')).toHaveTextContent('Paid 1 50.0%');
  await soon(rows(page, 'Sources').getByRole('cell').texts).toEqual([
    ...['<i>club</i>', '1', '0', '0.0%', '0'],
    ...['Unknown', '1', '1', '100.0%', '1'],
  ]);
  await button(page, 'Still paying').click();
  await soon(rows(page, 'Retention').getByRole('cell').texts).toEqual(['1', '100%']);
});
