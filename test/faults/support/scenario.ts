// What every fault is held to.
import { eventually } from '../../support/waiting';
import { type Answer, isSuccess } from './client';
import { Load } from './load';
import { World } from './world';

/** The longest that the site waits for anything is 13 s, for Stripe or the bucket. */
const PROMPT = 16_000;

interface Fault {
  begin: () => unknown;
  end: () => unknown;
  /** The kinds of request that must fail meanwhile. All others must succeed throughout. */
  breaks: string[] | 'the database' | 'the site';
  /** Keeps the fault up until this holds too. */
  until?: () => boolean;
  promptMs?: number;
}

export type Site = ReturnType<typeof useLoadedSite>;

export function useLoadedSite(kind: Parameters<World['create']>[0]) {
  const world = new World();
  const load = new Load(world);
  const kinds = Object.keys(load.visitors);

  beforeAll(async () => {
    await world.create(kind);
    await load.prepare();
    // The first card and upload load code and fonts, which is no part of any fault.
    for (const [name, visit] of Object.entries(load.visitors)) await visit(name);
  }, 240_000);
  afterAll(() => world.end());
  // A scenario that has failed must not fail the next one too.
  afterEach(async () => {
    for (const link of Object.values(world.links)) await link.mend();
    await load.stop();
    if (world.app.exitCode !== null || world.app.signalCode) await world.start();
  });

  const answersSince = (time: number) => world.client.answers.filter((it) => it.sentAt >= time);

  async function untilEach(what: string, time: number, passes: (answer: Answer) => boolean) {
    const lacking = () =>
      kinds.filter((kind) => !answersSince(time).some((it) => it.kind === kind && passes(it)));
    await eventually(what, () => lacking().length === 0, 45_000).catch(() => {
      throw new Error(`Waited in vain for ${what}: ${lacking()}\n${world.output.slice(-3000)}`);
    });
  }

  /** Breaks something under load, has a member pay meanwhile, mends it, and checks every answer. */
  async function survive({ begin, end, breaks, until, promptMs = PROMPT }: Fault) {
    const pay = await load.openCheckout();
    const [startedAt, printed] = [performance.now(), world.output.length];
    load.start();
    await untilEach('the load to run', startedAt, isSuccess);

    const breakingAt = performance.now();
    await begin();
    const brokenAt = performance.now();
    await pay();
    const mayFail = ({ kind }: Answer) => typeof breaks === 'string' || breaks.includes(kind);
    // The library may be read from memory.
    const mustFail = (it: Answer) => mayFail(it) && it.kind !== 'library';
    if (until) await eventually('the fault to take effect', until, 45_000);
    if (!until || Array.isArray(breaks))
      await untilEach('an answer in the fault', brokenAt, (it) => !mustFail(it) || !isSuccess(it));
    await end();

    await untilEach('the site to recover', performance.now(), isSuccess);
    await load.stop();
    await Promise.all(world.client.inFlight);

    const isFair = (it: Answer) => {
      if (it.ms > promptMs) return false;
      if (isSuccess(it)) return true;
      if (it.sentAt + it.ms < breakingAt - 1 || !mayFail(it)) return false;
      return it.status === 503 || (it.status === 'no answer' && breaks === 'the site');
    };
    const unfair = answersSince(startedAt).filter((it) => !isFair(it));
    const causes = unfair.length > 0 ? causesIn(world.output.slice(printed)) : [];
    expect({ unfair, causes }).toEqual({ unfair: [], causes: [] });
    await expectWritesKept();
  }

  const checked = new Set<unknown>();

  /** Reads back what has been acknowledged since the last call, or all of it. */
  async function expectWritesKept({ all = false } = {}) {
    const { ledger, admin, coach } = load;
    const get = (path: string, token = admin) => world.client.must('GET', path, { token });
    const unchecked = <T>(entries: Map<string, T>) =>
      [...entries].filter(([key]) => all || (!checked.has(key) && checked.add(key)));

    for (const [id, { version, title }] of unchecked(ledger.drills)) {
      const drill = await get(`/api/drills/${id}`);
      // An edit may have been stored although its answer was lost.
      if (!(drill.version > version)) expect(drill).toMatchObject({ version, title });
    }
    for (const [id, title] of unchecked(ledger.plans))
      expect((await get(`/api/plans/${id}`, coach.token)).blocks).toMatchObject([{ title }]);
    for (const [key, video] of unchecked(ledger.uploads))
      expect([key, video.equals(await get(key))]).toEqual([key, true]);
    const { ids } = await get('/api/favorites/ids', coach.token);
    expect(ledger.favorites.filter((id) => !ids.includes(id))).toEqual([]);
    const { total } = await get(`/api/admin/users/${coach.id}/downloads`);
    expect(total).toBeGreaterThanOrEqual(ledger.downloads);
  }

  /** Only waits: nothing here prompts the site to send or to ask Stripe. */
  async function expectDebtsPaid() {
    const { signUps, payers } = load.ledger;
    let owed: string[] = [];
    let notPro = payers;
    const isPaid = async () => {
      const tiers = [];
      for (const { token } of notPro)
        tiers.push((await world.client.must('GET', '/api/membership', { token })).tier);
      notPro = notPro.filter((_, index) => tiers[index] !== 'pro');
      const isWelcomed = (email: string) =>
        world.smtp.to(email).some(({ subject }) => /\bPro\b/.test(subject!));
      owed = [
        ...signUps.filter((it) => world.smtp.to(it).length === 0).map((it) => `a link to ${it}`),
        ...notPro.map(({ email }) => `Pro to ${email}`),
        ...payers.filter((it) => !isWelcomed(it.email)).map((it) => `a welcome to ${it.email}`),
      ];
      return owed.length === 0;
    };
    await eventually('what is owed', isPaid, 75_000).catch((error) => {
      if (owed.length === 0) throw error;
    });
    expect(owed).toEqual([]);
    expect(Math.min(signUps.length, payers.length)).toBeGreaterThan(0);
  }

  return { world, load, survive, answersSince, expectWritesKept, expectDebtsPaid };
}

function causesIn(log: string) {
  return [...new Set(log.match(/"type":"\w+"(,"code":"\w+")?,"message":"[^"]{0,160}/g))];
}
