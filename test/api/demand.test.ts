import { DAY } from '../../src/kernel/clock';
import { StripeConnector } from '../../src/modules/membership/adapters/stripe-connector';
import { useSite } from '../support/site';

const site = useSite();

const insights = async () =>
  (await site.admin.get('/api/admin/analytics/insights').expect(200)).body;
const search = (query: object, client = site.guest) =>
  client.get('/api/drills').query(query).expect(200);

async function subscribe({ client }) {
  const { url } = (await client.post('/api/membership/checkout').expect(200)).body;
  await site.app.get(StripeConnector)['sandbox'].pay(url.split('/').at(-1));
  await site.jobsDone();
}

describe('searches that found nothing', () => {
  it('are counted without case or accents, and only when the words were the reason', async () => {
    await search({ q: 'Futsal  Tricks' });
    await search({ q: 'fútsal tricks' }, (await site.member()).client);
    await search({ q: 'passing' });
    await search({ q: 'pasing' });
    await search({ q: 'passing parachutes', sort: 'title' });
    await search({ q: 'passing', age: 99 });
    await search({ q: 'headers only' }, site.admin);
    await search({ q: 'someone@example.com' });
    await search({ q: 'call 555 010 9999' });

    expect((await insights()).missedSearches).toEqual([
      { query: 'futsal tricks', count: 2 },
      { query: 'passing parachutes', count: 1 },
    ]);
  });

  it('are bounded, and the frequent ones stay', async () => {
    await site.sql(
      `insert into missed_searches select 'rare ' || n, 1, '2020-01-01' from generate_series(1, 999) n`,
    );
    await search({ q: 'newcomer' });

    const kept = (await site.sql('select query from missed_searches')).map(({ query }) => query);
    expect(kept).toHaveLength(1000);
    expect(kept).toEqual(expect.arrayContaining(['futsal tricks', 'newcomer']));
  });
});

it('credits an upgrade to the last locked drill of the week before it', async () => {
  const other = await site.addDrill({ isPro: true, title: 'Other' });
  const [refused, reader, slow, unprompted] = [
    await site.member(),
    await site.member(),
    await site.member(),
    await site.member(),
  ];

  await slow.client.get(`/api/drills/${other.id}`).expect(200);
  site.clock.advance(8 * DAY);
  await refused.client.get(`/api/drills/${other.id}`).expect(200);
  await refused.client.post('/api/drills/finishing-on-the-move/download').expect(403);
  await reader.client.get('/api/drills/finishing-on-the-move').expect(200);
  await reader.client.get('/api/drills/passing-triangle').expect(200);
  for (const member of [refused, reader, slow, unprompted]) await subscribe(member);

  expect((await insights()).upgradeDrills).toEqual([
    { id: 'finishing-on-the-move', title: 'Finishing on the Move', upgrades: 2 },
  ]);
});
