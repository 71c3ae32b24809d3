// Signs in many of the demo data's members. They have no password, so their sign-ins are written by SQL.
import { newSecret, hashSecret } from '../dist/kernel/secrets.js';
import { cookiesOf } from './site.mjs';

const MEMBERS = 1000;
const PAGE = 100;

async function idsOf({ url, adminHeaders }, tier) {
  const ids = [];
  for (let offset = 0; offset < MEMBERS; offset += PAGE) {
    const query = new URLSearchParams({ filter: tier, sort: 'email', limit: PAGE, offset });
    const response = await fetch(`${url}/api/admin/users?${query}`, { headers: adminHeaders });
    const { items } = await response.json();
    ids.push(...items.filter(({ role }) => role === 'member').map(({ id }) => id));
  }
  if (ids.length === 0) throw new Error(`The site has no ${tier} members. Use a larger --size.`);
  return ids;
}

/** The headers of up to 1,000 different members of a tier, `pro` or `free`. They last 15 minutes. */
export async function signInMembers(site, tier) {
  const ids = await idsOf(site, tier);
  const secrets = ids.map(newSecret);
  await site.db.query(
    `insert into sessions (id, user_id, refresh_hash, created_at, expires_at)
     select gen_random_uuid(), id, hash, now(), now() + interval '1 day'
     from unnest($1::uuid[], $2::text[]) as member (id, hash)`,
    [ids, secrets.map(hashSecret)],
  );
  const refresh = async (secret) => {
    const headers = { Cookie: `drillbook_refresh=${secret}` };
    return cookiesOf(await fetch(`${site.url}/api/auth/refresh`, { method: 'POST', headers }));
  };
  const members = [];
  while (secrets.length > 0)
    members.push(...(await Promise.all(secrets.splice(0, 8).map(refresh))));
  return members;
}

/** Takes out what members have left since then, so that a kept database stays as it was filled. */
export async function forgetMembers({ db }, since) {
  await db.query('delete from download_events where downloaded_at >= $1', [since]);
  await db.query('delete from locked_drill_hits where at >= $1', [since]);
  await db.query('delete from write_receipts where written_at >= $1', [since]);
  await db.query('delete from sessions where created_at >= $1', [since]);
}
