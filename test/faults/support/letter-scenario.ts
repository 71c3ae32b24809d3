import { eventually } from '../../support/waiting';
import type { Site } from './scenario';

const READERS = 30;

/** Two tests, so that the wait for the site to take the letter up again is spent on other faults. */
export function letterThroughCrash({ world, load }: Site) {
  const ask = (method: string, path: string, json?: object) =>
    world.client.must(method, `/api/admin/letters${path}`, { token: load.admin, json });
  const copies = () => world.smtp.accepted.filter(({ subject }) => subject === 'A letter');
  let id: string;

  async function crashHalfway() {
    await world.sql(`with readers as (
        insert into users (id, email, full_name, role, email_verified_at, created_at)
        select gen_random_uuid(), 'reader' || n || '@example.com', 'R', 'member', now(), now()
        from generate_series(1, ${READERS}) n returning id)
      insert into news_subscribers select id, now(), 'account' from readers`);
    await ask('PUT', '/pace', { perHour: 36_000 });
    ({ id } = await ask('POST', '', { subject: 'A letter', body: 'News.', segment: 'all' }));
    await ask('POST', `/${id}/send`, { version: 1 });
    await eventually('the first copies', () => copies().length >= 5);
    await world.signal('SIGKILL');
    expect(copies().length).toBeLessThan(READERS);
    await world.start();
  }

  /** Only waits. A copy that was on its way at a fault may come twice, under one Message-ID. */
  async function expectFinished({ faults }: { faults: number }) {
    const isDone = async () => (await ask('GET', `/${id}`)).status === 'sent';
    await eventually('the letter to finish', isDone, 100_000);
    expect(await ask('GET', `/${id}`)).toMatchObject({ sent: READERS });
    expect(new Set(copies().flatMap(({ recipients }) => recipients)).size).toBe(READERS);
    expect(new Set(copies().map(({ messageId }) => messageId)).size).toBe(READERS);
    expect(copies().length).toBeLessThanOrEqual(READERS + faults);
  }

  return { crashHalfway, expectFinished };
}
