import {
  button,
  figure,
  gone,
  link,
  type Page,
  panel,
  rows,
  soon,
  useAdminBrowser,
} from '@test/component';
import { useBillingSite } from '@test/support/stripe';
import { saveSeason, saveTeam } from '@test/support/teams';

const { site, stripe, shopper, settled } = useBillingSite();
const { open, read, network } = useAdminBrowser(site);

const money = (cents: number) =>
  (cents / 100).toLocaleString('en-US', { style: 'currency', currency: 'usd' });
const report = (name: string) => read(`/admin/analytics/${name}`);
const requestsFor = (name: string) => network.requests(`GET /api/admin/analytics/${name}`);

async function expectCards(page: Page, figures: Record<string, string | number>) {
  for (const [name, value] of Object.entries(figures))
    await soon(figure(page, name).text).toBe(String(value));
}

test('a churn rate is shown only for months that began with subscribers', async () => {
  const month = { revenue: 0, new: 0, lost: 0, net: 0, subscribersLost: 0 };
  const months = [
    { ...month, month: '2026-01', subscribersAtStart: 0, churnRate: null as number | null },
  ];
  network.intercept('GET /api/admin/analytics/revenue', () =>
    Response.json({ currency: 'usd', timeZone: 'UTC', months }),
  );
  const page = open('/admin/analytics');
  await soon(panel(page, 'Revenue Over Time')).toHaveTextContent(
    'No revenue in the last 12 months.',
  );
  await soon(panel(page, 'Churn Rate')).toHaveTextContent('no rate to show');

  months.push({ ...month, month: '2026-02', subscribersAtStart: 8, churnRate: 0 });
  page.reload();
  await button(page, 'Show Churn Rate as a table').click();
  await soon(rows(page, 'Churn Rate').getByRole('cell').texts).toEqual([
    ...['Feb 2026', '0.0%', '8', '0'],
    ...['Jan 2026', '—', '0', '0'],
  ]);
});

test('figures reload every 30 seconds, and activity every 60', async () => {
  const page = open('/admin/analytics', { clock: true });
  await soon(figure(page, 'Total Downloads')).toBeVisible();
  await gone(page.getBySelector('.animate-pulse'));
  page.pause();
  const counts = () => ['overview', 'activity'].map((name) => requestsFor(name).length);
  expect(counts()).toEqual([1, 1]);
  page.skip(30_000);
  await soon(counts).toEqual([2, 1]);
  page.skip(30_000);
  await soon(() => requestsFor('activity')).toHaveLength(2);
});

test('the drills’ figures come in pages, and are exported whole', async () => {
  for (let added = 0; added < 8; added++) await site.addDrill();
  const { items, total } = await report('drills');
  const titles = items.map(({ title }) => title);
  const page = open('/admin/analytics');
  const shown = rows(page, 'Drill Performance').getByRole('link').texts;
  await soon(shown).toEqual(titles.slice(0, 10));
  await button(page, 'Next page').click();
  await soon(shown).toEqual(titles.slice(10, 20));

  await button(page, 'Export CSV').click();
  await soon(() => page.downloads).toHaveLength(1);
  const [file] = page.downloads;
  expect(file.name).toMatch(/\d{4}-\d\d-\d\d\.csv$/);
  expect((await file.text()).trim().split('\n')).toHaveLength(total + 1);
});

test('the cards and the charts’ tables show the figures of the API', async () => {
  await site.addDrill({ id: 'gates', title: 'Gates', pdf: 'https://example.com/gates.pdf' });
  const { client, checkoutId } = await shopper();
  await client.post('/api/drills/gates/download').expect(200);
  await stripe.sandbox.pay(checkoutId, {});
  await settled();
  await client.post('/api/drills/gates/download').expect(200);

  const overview = await report('overview');
  expect(overview.monthlyRevenue).toBeGreaterThan(0);
  const users = {
    'Total Users': overview.totalUsers,
    'Pro Members': overview.proMembers,
    'Free Users': overview.freeUsers,
  };
  const revenue = { 'Monthly Revenue': money(overview.monthlyRevenue) };
  const page = open('/admin');
  await expectCards(page, {
    ...users,
    ...revenue,
    'Total Drills': overview.totalDrills,
    'Growth Rate': '—',
  });
  await link(page, 'Users').click();
  await expectCards(page, { 'New Users': overview.newUsers, ...users });

  await link(page, 'Analytics').click();
  const downloads = await report('downloads');
  await expectCards(page, {
    'Conversion Rate': `${overview.conversionRate.toFixed(1)}%`,
    ...revenue,
    'Active Subscribers': overview.subscribers,
    'Revenue per User': money(overview.revenuePerUser),
    'Total Downloads': downloads.total,
    'Last 30 Days': downloads.last30Days,
    'Last 7 Days': downloads.last7Days,
    'Last 24 Hours': downloads.last24Hours,
  });
  const [top] = (await report('drills')).items;
  const firstRow = (table: string) => rows(page, table).nth(0).getByRole('cell').texts;
  await soon(firstRow('Top 5 Popular Drills')).toEqual([top.title, String(top.total)]);
  await soon(firstRow('Drill Performance')).toEqual(
    [
      ...[1, top.title, top.total, top.last30Days, top.last7Days],
      ...[top.trend, top.proDownloads, top.freeDownloads],
    ].map((value) => expect.stringMatching(new RegExp(`(^|\\D)${value}`, 'i'))),
  );

  // Each table is compared with the answer it was drawn from, as an hour may end at any moment.
  const answer = (name: string) => requestsFor(name).findLast(({ body }) => body)!.body;
  const bucket = (it) => [it.freeDownloads, it.proDownloads, it.signUps, it.upgrades];
  const tables = {
    'Revenue Over Time': () => answer('revenue').months.map((it) => [money(it.revenue)]),
    'New and Lost Revenue': () =>
      answer('revenue').months.map((it) => [it.new, 0 - it.lost, it.net].map(money)),
    'User Growth': () => answer('growth').months.map((it) => [it.signUps, it.totalUsers]),
    '30-Day Activity': () => answer('activity').days.map(bucket),
    '7-Day Activity': () => answer('activity').days.slice(-7).map(bucket),
    '24-Hour Activity': () => answer('activity').hours.map(bucket),
  };
  for (const [title, oldestFirst] of Object.entries(tables)) {
    await button(page, `Show ${title} as a table`).click();
    await soon(rows(page, title).getBySelector('td:not(:first-child)').texts).toEqual(
      oldestFirst().reverse().flat().map(String),
    );
  }
  await soon(rows(page, 'Recent days').count).toBe(7);
  await soon(rows(page, 'Recent hours').count).toBe(6);
});

test('coaches’ ratings are totalled for each drill, and sorted by the one that is chosen', async () => {
  const { client } = await site.member();
  const team = await saveTeam(client);
  const { practices } = await saveSeason(client, team, { weeks: 1 });
  const [liked, banned] = [await site.addDrill(), await site.addDrill()];
  const rate = ({ id }, drillId, rating) =>
    client
      .post(`/api/teams/${team.id}/practices/${id}/ratings`)
      .send({ ratings: [{ drillId, rating, at: new Date() }] })
      .expect(200);
  for (const practice of practices) await rate(practice, liked.id, 'worked');
  await rate(practices[0], banned.id, 'never-again');

  const page = open('/admin/analytics');
  const cells = rows(page, 'What Coaches Said').getByRole('cell');
  const [first, second] = [
    [liked.title, '2', '0', '0', '0'],
    [banned.title, '0', '0', '0', '1'],
  ];
  await soon(cells.texts).toEqual([...first, ...second]);
  await button(page, 'Never again').click();
  await soon(cells.texts).toEqual([...second, ...first]);
});
