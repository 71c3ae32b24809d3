// What the `load` benchmark asks for, and what each rate is compared with.
import { signInMembers } from './members.mjs';
import { UNIQUE } from './wrk.mjs';

const SEARCHES = 50_000;
/** Few, so that their cards are made during the warm-up and only the authorisation is timed. */
const DOWNLOADED_DRILLS = 20;
const GUEST = [{}];

/** One to three words, or parts of words, of some drill's text. Each call gives a new search. */
function newSearches(texts) {
  const wordsOf = texts.map((text) => text.match(/[a-z]{4,}/g));
  const made = new Set();
  let state = 1;
  const below = (n) => (state = (state * 48271) % 2147483647) % n;
  const part = (word) => {
    const length = 4 + below(word.length - 3);
    const start = below(word.length - length + 1);
    return word.slice(start, start + length);
  };
  return () => {
    for (;;) {
      const words = wordsOf[below(wordsOf.length)];
      const terms = Array.from({ length: 1 + below(3) }, () => part(words[below(words.length)]));
      const q = [...new Set(terms)].join('+');
      if (!made.has(q) && made.add(q)) return q;
    }
  };
}

async function publishedDrills({ db }) {
  const { rows } = await db.query(
    `select id, pdf <> '' or picture is not null or steps <> '[]' as "hasPdf",
       search_title || ' ' || search_tags::text || ' ' || lower(categories::text) as text
     from drills where published order by md5(id)`,
  );
  return rows;
}

/** Every path and every visitor at least once. */
function requestsFor(paths, visitors, method = 'GET') {
  return Array.from({ length: Math.max(paths.length, visitors.length) }, (_, at) => ({
    method,
    path: paths[at % paths.length],
    headers: visitors[at % visitors.length],
  }));
}

const visitorsOf = (site, tier) => (tier ? signInMembers(site, tier) : GUEST);

async function firstPage(site, tier) {
  return requestsFor(['/api/drills'], await visitorsOf(site, tier));
}

async function searches(site, tier) {
  const next = newSearches((await publishedDrills(site)).map(({ text }) => text));
  const paths = Array.from({ length: SEARCHES }, () => `/api/drills?q=${next()}`);
  return requestsFor(paths, await visitorsOf(site, tier));
}

const eachDrill = (pathOf) => async (site, tier) => {
  const paths = (await publishedDrills(site)).map(({ id }) => pathOf(id));
  return requestsFor(paths, await visitorsOf(site, tier));
};
const oneDrill = eachDrill((id) => `/api/drills/${id}`);

const downloads = (headers) => async (site, tier) => {
  const paths = (await publishedDrills(site))
    .filter(({ hasPdf }) => hasPdf)
    .slice(0, DOWNLOADED_DRILLS)
    .map(({ id }) => `/api/drills/${id}/download`);
  const members = (await visitorsOf(site, tier)).map((member) => ({ ...member, ...headers }));
  return requestsFor(paths, members, 'POST');
};

/**
 * - `requests(site, tier)` lists what is sent, by guests unless there is a `tier`.
 * - `baselineRequests(site)` is what the baseline gets instead, where it has no such route.
 * - `beside` names the other servers that are measured in the same rounds. See `load.mjs`.
 * - `atLeast` is a target: Drillbook's rate as a multiple of one of theirs.
 * - `mostSlowdown` is another: the rate with a tenth of the data as a multiple of Drillbook's.
 * - With `warmsAll`, every request is sent once before any is timed.
 */
export const WORKLOADS = [
  {
    name: 'Library first page',
    requests: firstPage,
    beside: ['baseline', 'limit', 'usual'],
    atLeast: { baseline: 3 },
    mostSlowdown: 1.5,
  },
  {
    name: 'Search',
    requests: searches,
    findsMore: true,
    // Both servers speed up over their first few thousand searches.
    warmUpRounds: 6,
    beside: ['baseline', 'limit', 'usual'],
    atLeast: { baseline: 2 },
    mostSlowdown: 4,
  },
  {
    name: 'One drill',
    requests: oneDrill,
    warmsAll: true,
    beside: ['baseline', 'limit', 'usual'],
    atLeast: { baseline: 0.7 },
    mostSlowdown: 1.5,
  },
  {
    name: 'One drill, not cached',
    // Answers are kept by their whole address.
    requests: eachDrill((id) => `/api/drills/${id}?${UNIQUE}`),
    beside: [],
  },
  {
    name: 'Drill page (HTML)',
    requests: eachDrill((id) => `/drill/${id}`),
    baselineRequests: oneDrill,
    warmsAll: true,
    beside: ['baseline', 'usual'],
    atLeast: { baseline: 0.5 },
    mostSlowdown: 1.5,
  },
  {
    name: 'Drill page (HTML), not cached',
    requests: eachDrill((id) => `/drill/${id}?${UNIQUE}`),
    beside: [],
  },
  {
    name: 'Library first page, signed in',
    tier: 'pro',
    requests: firstPage,
    warmsAll: true,
    beside: ['baseline'],
    atLeast: { baseline: 2.5 },
  },
  { name: 'Search, signed in', tier: 'pro', requests: searches, beside: ['baseline'] },
  {
    name: 'One drill, signed in',
    tier: 'pro',
    requests: oneDrill,
    warmsAll: true,
    beside: ['baseline'],
    atLeast: { baseline: 0.35 },
  },
  { name: 'One drill, Free members', tier: 'free', requests: oneDrill, warmsAll: true, beside: [] },
  {
    name: 'Download authorisation, many members',
    tier: 'pro',
    requests: downloads({}),
    warmsAll: true,
    beside: ['baseline', 'firstPage', 'usual'],
    atLeast: { firstPage: 0.04 },
    mostSlowdown: 1.5,
  },
  {
    name: 'Download authorisation, with a write id',
    tier: 'pro',
    requests: downloads({ 'Idempotency-Key': UNIQUE }),
    warmsAll: true,
    beside: [],
  },
];
