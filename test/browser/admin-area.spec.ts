import { readFile } from 'node:fs/promises';
import path from 'node:path';
import type { APIRequestContext, Locator, Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import {
  DESKTOP,
  expect,
  newMember,
  ok,
  OWNER,
  PHONE,
  sameOrigin,
  test,
  unique,
} from './support/fixtures';
import { ROOT } from './support/start-server';
import { fillSignIn, goPro, heading, saveDownload, toast } from './support/steps';

const button = (scope: Page | Locator, name: string) =>
  scope.getByRole('button', { name, exact: true });
const link = (scope: Page | Locator, name: string) =>
  scope.getByRole('link', { name, exact: true });
const panel = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const rows = (scope: Page | Locator, name: string) =>
  scope.getByRole('table', { name, exact: true }).locator('tbody tr');

const money = (cents: number) =>
  (cents / 100).toLocaleString('en-US', { style: 'currency', currency: 'usd' });
const percent = (rate: number) => `${rate.toFixed(1)}%`;

async function expectCards(page: Page, figures: Record<string, string | number>) {
  for (const [name, figure] of Object.entries(figures)) {
    const card = page.getByRole('group', { name, exact: true });
    await expect(card.getByRole('paragraph').first(), name).toHaveText(String(figure));
  }
}

async function idOf(ownerApi: APIRequestContext, email: string): Promise<string> {
  return (await ok(ownerApi.get('/api/admin/users', { params: { q: email } }))).items[0].id;
}

/** Presses the button, and its namesake in the question that says what will happen. */
async function confirm(page: Page, name: string, consequence: string) {
  await button(page, name).click();
  const question = page.getByRole('alertdialog');
  await expect(question).toContainText(consequence);
  await button(question, name).click();
}

/** Collects the source files whose chunks the page loads from now on. */
async function watchSources(page: Page) {
  const webDir = process.env.WEB_DIR ?? path.join(ROOT, 'web/dist');
  const manifest: Record<string, { file: string }> = JSON.parse(
    await readFile(path.join(webDir, '.vite/manifest.json'), 'utf8'),
  );
  const files = new Set<string>();
  page.on('request', (request) => files.add(new URL(request.url()).pathname.slice(1)));
  return async () => {
    const loaded = Object.entries(manifest).filter(([, { file }]) => files.has(file));
    const scripts = loaded.filter(([, { file }]) => file.endsWith('.js'));
    const code = (
      await Promise.all(scripts.map(([, { file }]) => readFile(path.join(webDir, file), 'utf8')))
    ).join('');
    return {
      admin:
        code.includes('/api/admin/') || loaded.some(([name]) => name.includes('features/admin/')),
      charts: code.includes('recharts'),
    };
  };
}

test.describe('the guard', () => {
  test('sends a guest to sign in and back, and loads no admin code before', async ({ page }) => {
    const loaded = await watchSources(page);
    await page.goto('/admin/users?filter=admin');
    await expect(page).toHaveURL(/\/auth\?redirect=/);
    await expect(button(page, 'Sign In')).toBeVisible();
    expect(await loaded()).toEqual({ admin: false, charts: false });

    await fillSignIn(page, OWNER);
    await expect(rows(page, 'Users')).toContainText([OWNER.email]);
    await expect(page).toHaveURL('/admin/users?filter=admin');
    expect(await loaded()).toEqual({ admin: true, charts: false });
  });

  test('sends a member home, with no admin code and no link', async ({ page, joinAsMember }) => {
    await joinAsMember();
    const loaded = await watchSources(page);
    await page.goto('/admin');
    await expect(page).toHaveURL('/');
    await button(page, 'User menu').click();
    await expect(page.getByRole('menuitem')).toHaveText(['My Account', 'Sign Out']);
    expect(await loaded()).toEqual({ admin: false, charts: false });
  });
});

test.describe('an admin', () => {
  test.beforeEach(({ signIn }) => signIn(OWNER));

  test('collapses the sidebar with Ctrl or Cmd and B, and a cookie keeps it for 7 days', async ({
    page,
    context,
  }) => {
    await page.goto('/account');
    await button(page, 'User menu').click();
    await page.getByRole('menuitem', { name: 'Admin Panel' }).click();
    await expect(heading(page, 'Dashboard')).toBeVisible();
    await expect(page.getByRole('banner')).toContainText('Admin Panel');
    const sidebar = page.getByRole('complementary', { name: 'Sidebar' });
    await expect(sidebar.getByRole('link')).toHaveText([
      ...['Dashboard', 'Users', 'Analytics', 'Drills', 'Import'],
      ...['Email Tools', 'Settings', 'Audit Log'],
      'Back to Site',
    ]);
    await expect(sidebar).toHaveCSS('width', '256px');

    await page.keyboard.press('Control+b');
    await expect(sidebar).toHaveCSS('width', '48px');
    const cookie = (await context.cookies()).find(({ name }) => name === 'sidebar_state');
    expect((cookie!.expires - Date.now() / 1000) / 86_400).toBeCloseTo(7, 1);
    await page.reload();
    await expect(sidebar).toHaveCSS('width', '48px');
    await link(sidebar, 'Users').click();
    await expect(heading(page, 'Users')).toBeVisible();

    await page.keyboard.press('Meta+b');
    await expect(sidebar).toHaveCSS('width', '256px');
    await link(sidebar, 'Back to Site').click();
    await expect(page).toHaveURL('/');
  });

  test('gets the sidebar as a sheet on a phone', async ({ page }) => {
    await page.setViewportSize(PHONE);
    await page.goto('/account');
    await button(page, 'Open menu').click();
    await link(page, 'Admin Panel').click();
    await button(page, 'Toggle Sidebar').click();
    const sheet = page.getByRole('dialog');
    await expect(sheet).toHaveCSS('width', '288px');
    await expectAccessible(page);
    await link(sheet, 'Users').click();
    await expect(heading(page, 'Users')).toBeVisible();
    await expect(sheet).toBeHidden();
  });

  test('can use each quick action', async ({ page, ownerApi, request, allowFailedRequest }) => {
    await page.goto('/admin');
    const actions = panel(page, 'Quick Actions');
    const { totalUsers, totalDrills } = await ok(ownerApi.get('/api/admin/analytics/overview'));
    await expectCards(page, { 'Total Users': totalUsers });
    await ok(request.post('/api/auth/sign-up', { data: newMember(), headers: sameOrigin }));
    await button(actions, 'Refresh Stats').click();
    await expect(toast(page, 'Stats refreshed successfully')).toBeVisible();
    await expectCards(page, { 'Total Users': totalUsers + 1 });

    const synced = page.waitForResponse('**/api/admin/subscriptions/sync');
    await button(actions, 'Sync All Subscriptions').click();
    const { updated, changes } = await (await synced).json();
    await expect(
      toast(
        page,
        `Sync completed: ${updated} updated, 0 errors. ${changes.length} status changes.`,
      ),
    ).toBeVisible();
    allowFailedRequest(503, '/api/admin/subscriptions/sync');
    await page.route('**/api/admin/subscriptions/sync', (route) =>
      route.fulfill({
        status: 503,
        json: { status: 503, code: 'billing_unavailable', detail: 'Stripe is down.' },
      }),
    );
    await button(actions, 'Sync All Subscriptions').click();
    await expect(toast(page, 'Sync failed: Stripe is down.')).toBeVisible();

    const name = unique();
    await button(actions, 'Add New Drills').click();
    await page.getByRole('textbox', { name: 'Title' }).fill(name);
    await page.getByRole('textbox', { name: 'Title' }).press('Tab');
    // The toasts lie over Save.
    await button(page.getByRole('dialog'), 'Save').press('Enter');
    await expectCards(page, { 'Total Drills': totalDrills + 1 });
    await ok(ownerApi.delete(`/api/admin/drills/${name}`));

    await link(actions, 'Manage Users').click();
    await expect(heading(page, 'Users')).toBeVisible();
    await page.goBack();
    await link(actions, 'View Analytics').click();
    await expect(heading(page, 'Analytics')).toBeVisible();
  });

  test('is told when figures fail to load, and when members pay twice', async ({
    page,
    ownerApi,
    allowFailedRequest,
  }) => {
    const url = '/api/admin/analytics/overview';
    const json = { ...(await ok(ownerApi.get(url))), payingTwice: 2 };
    allowFailedRequest(429, url);
    await page.route(url, (route) => route.fulfill({ status: 429 }));
    await page.goto('/admin');
    await expect(page.getByText('Could not load the figures.')).toBeVisible();

    await page.route(url, (route) => route.fulfill({ json }));
    await button(page, 'Retry').click();
    await expect(page.getByText('2 members are paying twice')).toBeVisible();
    await link(page, 'See who').click();
    await expect(page.getByRole('combobox', { name: 'Show' })).toHaveValue('paying-twice');
    await expect(page.getByText('No users match.')).toBeVisible();
  });

  test('sees a churn rate only for months that began with subscribers', async ({ page }) => {
    const month = { revenue: 0, new: 0, lost: 0, net: 0, subscribersLost: 0 };
    const months = [
      { ...month, month: '2026-01', subscribersAtStart: 0, churnRate: null as number | null },
    ];
    await page.route('/api/admin/analytics/revenue', (route) =>
      route.fulfill({ json: { currency: 'usd', timeZone: 'UTC', months } }),
    );
    await page.goto('/admin/analytics');
    await expect(panel(page, 'Revenue Over Time')).toContainText(
      'No revenue in the last 12 months.',
    );
    await expect(panel(page, 'Churn Rate')).toContainText('no rate to show');

    months.push({ ...month, month: '2026-02', subscribersAtStart: 8, churnRate: 0 });
    await page.reload();
    await button(page, 'Show Churn Rate as a table').click();
    await expect(rows(page, 'Churn Rate').getByRole('cell')).toHaveText([
      ...['Feb 2026', '0.0%', '8', '0'],
      ...['Jan 2026', '—', '0', '0'],
    ]);
  });

  test('sees figures reload every 30 seconds, and activity every 60', async ({ page }) => {
    await page.clock.install();
    await page.goto('/admin/analytics', { waitUntil: 'networkidle' });
    for (const report of ['overview', 'activity']) {
      const reloaded = page.waitForRequest(`**/api/admin/analytics/${report}`, { timeout: 15_000 });
      await page.clock.fastForward(30_000);
      await reloaded;
    }
  });

  test('pages through the drills’ figures and exports them', async ({
    page,
    addDrill,
    ownerApi,
  }) => {
    for (let added = 0; added < 8; added++) await addDrill();
    const { items, total } = await ok(ownerApi.get('/api/admin/analytics/drills'));
    const titles = items.map(({ title }: { title: string }) => title);
    await page.goto('/admin/analytics');
    const shown = rows(page, 'Drill Performance').getByRole('link');
    await expect(shown).toHaveText(titles.slice(0, 10));
    await button(page, 'Next page').click();
    await expect(shown).toHaveText(titles.slice(10, 20));

    const file = await saveDownload(link(page, 'Export CSV'));
    expect(file.name).toMatch(/\d{4}-\d\d-\d\d\.csv$/);
    expect(file.bytes.toString().trim().split('\n')).toHaveLength(total + 1);
  });

  test('searches, filters, sorts and exports users, and writes to one', async ({
    page,
    request,
    mailbox,
  }) => {
    const club = unique();
    const [zoe, ana] = [`Zoë ${club}`, `<b>Ana</b> ${club}`].map((fullName) => ({
      ...newMember(),
      fullName,
    }));
    for (const data of [ana, zoe])
      await ok(request.post('/api/auth/sign-up', { data, headers: sameOrigin }));
    await page.goto('/admin/users');
    const names = rows(page, 'Users').getByRole('link');
    await page.getByRole('searchbox').fill(club);
    await expect(names).toHaveText([zoe.fullName, ana.fullName]);
    await page.getByRole('combobox', { name: 'Sort by' }).selectOption('Oldest first');
    await expect(names).toHaveText([ana.fullName, zoe.fullName]);
    await page.getByRole('combobox', { name: 'Show' }).selectOption('Pro');
    await expect(page.getByText('No users match.')).toBeVisible();
    await page.goBack();

    await link(page, zoe.fullName).click();
    await link(page, 'All users').click();
    await expect(page.getByRole('searchbox')).toHaveValue(club);
    await page.goto(`${page.url()}&offset=1`);
    await expect(names).toHaveText([zoe.fullName]);
    await button(page, 'Previous page').click();
    await expect(page.getByText('1–2 of 2')).toBeVisible();

    const file = await saveDownload(link(page, 'Download CSV (filtered)'));
    const [columns, ...lines] = file.bytes.toString().trim().split('\r\n');
    expect(columns).toBe('Name,Email,Status,Join Date,Subscription Tier,Subscription End Date');
    expect(lines.map((line) => line.split(',')[0]).sort()).toEqual([ana.fullName, zoe.fullName]);

    await button(page, `Email ${zoe.email}`).click();
    await button(page, 'Send Email').click();
    await expect(page.getByText('Please enter a subject.')).toBeVisible();
    await page.getByRole('textbox', { name: 'Subject' }).fill('New rondos');
    await page.getByRole('textbox', { name: 'Message' }).fill('See https://example.com/#drill=4v2');
    await button(page, 'Send Email').click();
    await expect(toast(page, 'Email sent')).toBeVisible();
    expect(await mailbox.link(zoe.email, 'New rondos')).toBe('https://example.com/#drill=4v2');
  });

  test('takes a member from unverified to admin, and back to deleted', async ({
    page,
    request,
    ownerApi,
    mailbox,
  }) => {
    const member = newMember();
    await ok(request.post('/api/auth/sign-up', { data: member, headers: sameOrigin }));
    const firstLink = await mailbox.link(member.email, 'Confirm your email');
    const id = await idOf(ownerApi, member.email);
    const saved = () => ownerApi.get(`/api/admin/users/${id}`);
    await page.goto(`/admin/users/${id}`);
    await button(page, 'Resend Verification').click();
    await expect(toast(page, 'Verification email sent')).toBeVisible();
    await expect(button(page, 'Make Admin')).toBeHidden();
    await expect.poll(() => mailbox.link(member.email, 'Confirm your email')).not.toBe(firstLink);
    const token = (await mailbox.link(member.email, 'Confirm your email')).split('#token=')[1];
    await ok(request.post('/api/auth/verify-email', { data: { token }, headers: sameOrigin }));
    await page.reload();
    await expect(panel(page, 'Mail').getByRole('listitem')).toHaveCount(2);

    await confirm(page, 'Make Admin', 'see every member');
    await expect(toast(page, 'Admin role granted')).toBeVisible();
    expect((await ok(saved())).role).toBe('admin');
    await confirm(page, 'Remove Admin', 'They lose the admin panel');
    await expect(toast(page, 'Admin role removed')).toBeVisible();
    expect((await ok(saved())).role).toBe('member');

    await confirm(page, 'Delete Member', member.email);
    await expect(heading(page, 'Users')).toBeVisible();
    await expect(rows(page, 'Users').first()).toBeVisible();
    await expect(page.getByText(member.email)).toBeHidden();
    expect((await saved()).status()).toBe(404);
  });

  test('cannot remove the last admin', async ({ page, ownerApi, allowFailedRequest }) => {
    allowFailedRequest(409, '/role');
    await page.goto(`/admin/users/${await idOf(ownerApi, OWNER.email)}`);
    await confirm(page, 'Remove Admin', 'You leave the admin panel');
    await expect(page.getByRole('alertdialog')).toContainText('This is the only admin.');
    await expectAccessible(page);
  });

  test('gives Pro until the end of a day on the site’s clock, and ends it', async ({
    page,
    request,
    ownerApi,
  }) => {
    const member = newMember();
    await ok(request.post('/api/auth/sign-up', { data: member, headers: sameOrigin }));
    const id = await idOf(ownerApi, member.email);
    const saved = async () => (await ok(ownerApi.get(`/api/admin/users/${id}/membership`))).gift;
    const settings = await ok(ownerApi.get('/api/admin/settings'));
    await page.route('/api/admin/settings', (route) =>
      route.fulfill({ json: { ...settings, timeZone: 'America/Los_Angeles' } }),
    );
    await page.goto(`/admin/users/${id}`);
    await button(page, 'Give Pro').click();
    const lastDay = page.getByLabel('Last day');
    await lastDay.fill('2020-01-01');
    await lastDay.press('Enter');
    await expect(page.getByText('Choose today or a later day.')).toBeVisible();
    await lastDay.fill('2099-01-15');
    await lastDay.press('Enter');
    await expect(panel(page, 'Membership')).toContainText('Ends Jan 15, 2099');
    expect((await saved()).endsAt).toBe('2099-01-16T07:59:00.000Z');

    await button(page, 'Change Gift').click();
    await expect(lastDay).toHaveValue('2099-01-15');
    await lastDay.clear();
    await lastDay.press('Enter');
    await expect(panel(page, 'Membership')).toContainText('No end date');

    await confirm(page, 'End Pro', 'Their gift is withdrawn');
    await expect(panel(page, 'Subscription History').getByRole('listitem')).toContainText([
      'Pro ended',
      'Given Pro',
    ]);
    expect(await saved()).toBeNull();
  });
});

test.describe('with a subscriber who has downloaded a drill', () => {
  // Each of these pays in the sandbox first, and two scan whole pages.
  test.slow();

  let subscriber: { id: string; email: string };

  test.beforeEach(async ({ page, joinAsMember, signIn, ownerApi }) => {
    const { email } = await joinAsMember();
    const download = () =>
      ok(page.request.post('/api/drills/passing-triangle/download', { headers: sameOrigin }));
    await download();
    await goPro(page);
    await download();
    await page.goto('about:blank');
    await signIn(OWNER);
    subscriber = { id: await idOf(ownerApi, email), email };
  });

  test('the cards and the charts’ tables show the figures of the API', async ({
    page,
    ownerApi,
  }) => {
    const report = (name: string) => ok(ownerApi.get(`/api/admin/analytics/${name}`));
    const overview = await report('overview');
    expect(overview.monthlyRevenue).toBeGreaterThan(0);
    const users = {
      'Total Users': overview.totalUsers,
      'Pro Members': overview.proMembers,
      'Free Users': overview.freeUsers,
    };
    const revenue = { 'Monthly Revenue': money(overview.monthlyRevenue) };
    await page.goto('/admin');
    await expectCards(page, {
      ...users,
      ...revenue,
      'Total Drills': overview.totalDrills,
      'Growth Rate': '—',
    });
    await expect(panel(page, 'Set-up Checklist')).toContainText('0 of 5 done');
    await link(page, 'Users').click();
    await expectCards(page, { 'New Users': overview.newUsers, ...users });

    await link(page, 'Analytics').click();
    const downloads = await report('downloads');
    await expectCards(page, {
      'Conversion Rate': percent(overview.conversionRate),
      ...revenue,
      'Active Subscribers': overview.subscribers,
      'Revenue per User': money(overview.revenuePerUser),
      'Total Downloads': downloads.total,
      'Last 30 Days': downloads.last30Days,
      'Last 7 Days': downloads.last7Days,
      'Last 24 Hours': downloads.last24Hours,
    });
    const [top] = (await report('drills')).items;
    await expect(rows(page, 'Top 5 Popular Drills').first().getByRole('cell')).toHaveText([
      top.title,
      String(top.total),
    ]);
    await expect(rows(page, 'Drill Performance').first().getByRole('cell')).toHaveText(
      [
        ...[1, top.title, top.total, top.last30Days, top.last7Days],
        ...[top.trend, top.proDownloads, top.freeDownloads],
      ].map((figure) => new RegExp(`(^|\\D)${figure}`, 'i')),
    );

    // Each table is compared with the answer it was drawn from, as an hour may end at any moment.
    const answers = ['revenue', 'growth', 'activity'].map(async (name) =>
      (await page.waitForResponse(`**/api/admin/analytics/${name}`)).json(),
    );
    await page.clock.install();
    await page.reload();
    const [history, growth, activity] = await Promise.all(answers);
    type Row = Record<string, number>;
    const bucket = (it: Row) => [it.freeDownloads, it.proDownloads, it.signUps, it.upgrades];
    const tables: Record<string, unknown[][]> = {
      'Revenue Over Time': history.months.map((it: Row) => [money(it.revenue)]),
      'New and Lost Revenue': history.months.map((it: Row) =>
        [it.new, 0 - it.lost, it.net].map(money),
      ),
      'User Growth': growth.months.map((it: Row) => [it.signUps, it.totalUsers]),
      '30-Day Activity': activity.days.map(bucket),
      '7-Day Activity': activity.days.slice(-7).map(bucket),
      '24-Hour Activity': activity.hours.map(bucket),
    };
    for (const [title, oldestFirst] of Object.entries(tables)) {
      await expect(page.getByRole('application', { name: `${title} chart` })).toBeVisible();
      await button(page, `Show ${title} as a table`).click();
      await expect(rows(page, title).locator('td:not(:first-child)'), title).toHaveText(
        oldestFirst.reverse().flat().map(String),
      );
    }
    await expect(rows(page, 'Recent days')).toHaveCount(7);
    await expect(rows(page, 'Recent hours')).toHaveCount(6);
    await page.setViewportSize(PHONE);
    await expectAccessible(page);
  });

  test('the owner welcomes them again, syncs, and ends their subscription', async ({
    page,
    ownerApi,
    allowFailedRequest,
  }) => {
    allowFailedRequest(409, '/api/admin/mail/welcome');
    await page.goto('/admin');
    const welcome = panel(page, 'Manual Welcome Email');
    for (const [typed, answer] of [
      ['', 'Please enter an email address'],
      ['coach', 'Please enter a valid email address'],
      [OWNER.email, 'Only active Pro subscribers can receive the welcome email.'],
      [` ${subscriber.email.toUpperCase()} `, 'Welcome email sent!'],
    ]) {
      await welcome.getByRole('textbox').fill(typed);
      await button(welcome, 'Send Welcome Email').click();
      await expect(page.getByText(answer)).toBeVisible();
    }

    await page.goto(`/admin/users/${subscriber.id}`);
    await expect(panel(page, 'Membership')).toContainText('Basic, billed monthly');
    await expect(panel(page, 'Downloads').getByRole('listitem')).toHaveText([
      /^Passing Triangle.*as Pro$/,
      /^Passing Triangle.*as Free$/,
    ]);
    await button(page, 'Sync with Stripe').click();
    await expect(toast(page, 'Subscription refreshed')).toBeVisible();

    await button(page, 'Give Pro').click();
    await button(page.getByRole('dialog'), 'Give Pro').click();
    await confirm(page, 'Withdraw Gift', 'stays Pro');
    await expect(toast(page, 'Gift withdrawn')).toBeVisible();

    await confirm(page, 'End Pro', 'canceled in Stripe at once, with no refund');
    await expect(panel(page, 'Subscription History').getByRole('listitem')).toContainText([
      'Subscription canceled',
      'Subscription active, $4.99 a month',
    ]);
    const details = await ok(ownerApi.get(`/api/admin/users/${subscriber.id}/membership`));
    expect(details.membership.tier).toBe('free');
  });

  test('every page passes axe and fits a phone and a desktop', async ({ page }) => {
    for (const address of ['', '/analytics', '/users', `/users/${subscriber.id}`]) {
      await page.goto(`/admin${address}`);
      await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
      for (const size of [PHONE, DESKTOP]) {
        await page.setViewportSize(size);
        await expectAccessible(page);
      }
    }
    await page.setViewportSize(PHONE);
    await button(page, 'Email').click();
    await expectAccessible(page);
  });
});
