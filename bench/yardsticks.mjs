// The two servers that the `load` benchmark compares Drillbook with. Each runs in its own process.
//   baseline <database address>: node:http and a pg pool, one prepared statement for each request
//   limit <Drillbook's address>: node:http sending Drillbook's bytes from memory
import { createServer } from 'node:http';
import pg from 'pg';
import { NEWEST_FIRST, SUMMARY } from '../dist/modules/catalog/adapters/drill-sql.js';

const page = (count, uids, order) => `
  select json_build_object('total', (${count}), 'items', (
    select coalesce(json_agg(item), '[]') from (
      select ${SUMMARY}, d.is_pro as locked from (${uids} order by ${order} limit 24) page
      join drills d using (uid) order by ${order}
    ) item
  ))::text as body`;

const FIRST_PAGE = page(
  'select count(*) from drills where published',
  'select uid from drills d where published',
  NEWEST_FIRST,
);

function search(count) {
  const like = (column) => Array.from({ length: count }, (_, at) => `${column} like $${at + 2}`);
  const inTitle = like('search_title');
  return `with hits as (
      select uid, created_at, case when search_title like $1 then 3 when ${inTitle.join(' and ')} then 2
        when ${inTitle.join(' or ')} then 1 else 0 end as match
      from drills where published and ${like('search_text').join(' and ')}
    ) ${page('select count(*) from hits', 'select uid, match from hits d', `match desc, ${NEWEST_FIRST}`)}`;
}

const COACHING = `setup, steps, coaching_points as "coachingPoints", key_words as "keyWords",
  questions, progressions, regressions, diagram`;
const ONE_DRILL = `
  select case when d.is_pro
    then (select row_to_json(it) from (select ${SUMMARY}, true as locked) it)
    else (select row_to_json(it) from (select ${SUMMARY}, false as locked, ${COACHING}) it)
  end::text as body from drills d where d.id = $1 and d.published`;

// Into a table like the downloads' own, without its triggers and foreign keys.
const ONE_INSERT = `
  insert into baseline_events (drill_uid, user_id, user_tier, downloaded_at)
  values (1, gen_random_uuid(), 'pro', now()) returning json_build_object('id', id)::text as body`;

function baseline(connectionString) {
  const pool = new pg.Pool({ connectionString, max: 10 });
  const statement = (path) => {
    const { pathname, searchParams } = new URL(path, 'http://localhost');
    const [id, q] = [pathname.split('/')[3], searchParams.get('q')];
    if (pathname.endsWith('/download')) return { name: 'download', text: ONE_INSERT };
    if (id) return { name: 'drill', text: ONE_DRILL, values: [id] };
    if (!q) return { name: 'first page', text: FIRST_PAGE };
    const terms = q.split(' ');
    const values = [q, ...terms].map((text) => `%${text}%`);
    return { name: `search ${terms.length}`, text: search(terms.length), values };
  };
  return async (path) => (await pool.query(statement(path))).rows[0].body;
}

/** Up to 16 real answers of each kind stand for the rest. */
function limit(site) {
  const known = new Map();
  const fetchBytes = async (path) => Buffer.from(await (await fetch(site + path)).arrayBuffer());
  return (path) => {
    const kind = path.slice(0, '/api/drills?'.length) + (path.length % 16);
    if (!known.has(kind)) known.set(kind, fetchBytes(path));
    return known.get(kind);
  };
}

const bodyOf = { baseline, limit }[process.argv[2]](process.argv[3]);
const server = createServer(async (request, response) => {
  const body = await bodyOf(request.url);
  response.setHeader('Content-Type', 'application/json; charset=utf-8');
  response.end(body);
}).listen(0, '127.0.0.1', () => process.send(`http://127.0.0.1:${server.address().port}`));
process.once('disconnect', () => process.exit());
