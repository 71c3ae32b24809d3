import { button, gone, heading, link, row, soon, useAdminBrowser, useSite } from '@test/component';

const site = useSite();
const { open, read, network } = useAdminBrowser(site);

describe('the audit log', () => {
  test('starts empty', async () => {
    await soon(open('/admin/audit').getByText('Nothing recorded yet.')).toBeVisible();
  });

  test('gives a gift’s end on the site’s clock', async () => {
    await site.setSettings({ timeZone: 'America/Los_Angeles' });
    const [owner] = (await read('/admin/users')).items;
    const gift = `/api/admin/users/${owner.id}/gift`;
    await site.admin.put(gift).send({ endsAt: '2099-01-01T07:59:00.000Z' }).expect(200);
    await site.admin.delete(gift).expect(200);
    await soon(row(open('/admin/audit'), 'Gave Pro')).toHaveTextContent(
      'until Dec 31, 2098, 11:59 PM',
    );
  });
});

test('the user menu leads to the admin area, and its sidebar to each page and back', async () => {
  const page = open('/account');
  await button(page, 'User menu').click();
  await page.getByRole('menuitem', { name: 'Admin Panel' }).click();
  await soon(heading(page, 'Dashboard')).toBeVisible();
  await soon(page.getByRole('banner')).toHaveTextContent('Admin Panel');
  const sidebar = page.getByRole('complementary', { name: 'Sidebar' });
  await soon(sidebar.getByRole('link').texts).toEqual([
    ...[
      'Dashboard',
      'Users',
      'Analytics',
      'What Works',
      'Drills',
      'Topic Pages',
      'Clips',
      'Import',
    ],
    ...['Letters', 'Email Tools', 'Settings', 'Audit Log'],
    'Back to Site',
  ]);
  await link(sidebar, 'Back to Site').click();
  await soon(page.address).toBe('/');
});

test.each([
  ['the drills', '/admin/drills', 'GET /api/admin/drills'],
  ['the email log', '/admin/emails', 'GET /api/admin/mail/log'],
  ['the templates', '/admin/emails?tab=templates', 'GET /api/admin/mail/templates'],
  ['the audit log', '/admin/audit', 'GET /api/admin/audit'],
])(
  'when %s cannot be loaded, the page says so and Retry mends it',
  async (what, address, route) => {
    const mend = network.fail(route, 429);
    const error = open(address).getByRole('alert').withText(`Could not load ${what}.`);
    await soon(error).toBeVisible();
    mend();
    await button(error, 'Retry').click();
    await soon(() => network.requests(route).at(-1)?.status).toBe(200);
    await gone(error);
  },
);
