import {
  button,
  dialog,
  field,
  gone,
  panel,
  soon,
  toast,
  useAdminBrowser,
  useSite,
} from '@test/component';

const site = useSite();
const { open, network } = useAdminBrowser(site);

const found = async (q: string) => (await site.guest.get('/api/drills').query({ q })).body.total;

test('a failed search gets a synonym, which can be changed, removed and brought back', async () => {
  expect(await found('pinging drills')).toBe(0);
  network.allow('PUT /api/admin/synonyms', 400);
  const page = open('/admin/analytics');
  await button(page, 'Add a synonym for pinging drills').click();
  const meaning = field(page, 'Also search for');
  await meaning.fill('parachutes');
  await soon(meaning).toHaveAccessibleDescription('No drill matches.');
  await button(dialog(page), 'Save').click();
  await soon(meaning).toHaveAccessibleDescription(/This must find a drill/);

  await meaning.fill('triangle');
  await soon(meaning).toHaveAccessibleDescription('Finds 1 drill: Passing Triangle.');
  await button(dialog(page), 'Save').click();
  await soon(toast(page, '“pinging” now finds 1 drill')).toBeVisible();
  await gone(button(page, 'Add a synonym for pinging drills'));

  await button(page, 'Change pinging').click();
  await meaning.fill('finishing');
  await button(dialog(page), 'Save').click();
  await soon(panel(page, 'Your Synonyms')).toHaveTextContent('Also searches for “finishing”');

  await button(page, 'Remove pinging').click();
  await soon(panel(page, 'Your Synonyms')).toHaveTextContent('None yet.');
  expect(await found('pings')).toBe(0);
  await button(toast(page, 'Removed “pinging”'), 'Undo').click();
  await soon(button(page, 'Remove pinging')).toBeVisible();
  expect(await found('pings')).toBe(1);
});
