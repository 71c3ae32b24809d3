// What the `load` benchmark asks for. Each workload gives a function that makes the next request.
import { signIn } from './site.mjs';

const MEMBER = { email: 'bench-member@example.com', password: 'only on loopback' };

function rotation(items) {
  let at = 0;
  return () => items[at++ % items.length];
}

/** One to three words, or parts of words, of some drill's text. No search is made twice. */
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

/** A Pro member, so that no download is refused. */
async function proMember({ url, adminHeaders, db }) {
  const send = (method, path, body, headers) =>
    fetch(`${url}/api/${path}`, {
      method,
      headers: { ...headers, 'Content-Type': 'application/json' },
      body: JSON.stringify(body),
    });
  await send('PATCH', 'admin/settings', { requireEmailVerification: false }, adminHeaders);
  await send('POST', 'auth/sign-up', { ...MEMBER, fullName: 'Benchmark Member' });
  await send('PATCH', 'admin/settings', { requireEmailVerification: true }, adminHeaders);
  const { rows } = await db.query('select id from users where email = $1', [MEMBER.email]);
  await send('PUT', `admin/users/${rows[0].id}/gift`, {}, adminHeaders);
  return { id: rows[0].id, headers: await signIn(url, MEMBER) };
}

export async function workloadsFor(site) {
  const { rows } = await site.db.query(
    `select id, pdf <> '' or picture is not null or steps <> '[]' as "hasPdf",
       search_title || ' ' || search_tags::text || ' ' || lower(categories::text) as text
     from drills where published order by md5(id)`,
  );
  const member = await proMember(site);
  const eachDrill = (drills, request) => () => {
    const next = rotation(drills);
    return () => request(next().id);
  };
  const firstPage =
    (headers = {}) =>
    () =>
    () => ({ path: '/api/drills', headers });
  const oneDrill = (headers = {}) =>
    eachDrill(rows, (id) => ({ path: `/api/drills/${id}`, headers }));
  // Few drills, so that their cards are made during the warm-up and only the authorisation is timed.
  const downloadable = rows.filter(({ hasPdf }) => hasPdf).slice(0, 20);

  return {
    memberId: member.id,
    drills: rows.length,
    workloads: {
      'Library first page': firstPage(),
      Search: () => {
        const next = newSearches(rows.map(({ text }) => text));
        return () => ({ path: `/api/drills?q=${next()}` });
      },
      'One drill': oneDrill(),
      // Any cookie takes a request past the guests' cache.
      'One drill, not cached': oneDrill({ Cookie: 'any=1' }),
      'Library first page, signed in': firstPage(member.headers),
      'One drill, signed in': oneDrill(member.headers),
      'Drill page (HTML)': eachDrill(rows, (id) => ({ path: `/drill/${id}` })),
      'Download authorisation': eachDrill(downloadable, (id) => ({
        method: 'POST',
        path: `/api/drills/${id}/download`,
        headers: member.headers,
      })),
    },
  };
}
