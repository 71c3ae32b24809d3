import type { INestApplicationContext } from '@nestjs/common';
import { DAY } from '../../kernel/clock';
import { type Drill, StarterLibrary } from '../../modules/catalog';
import { SANDBOX_PRICES } from '../../modules/membership';
import { Settings } from '../../modules/settings';
import { Config } from '../../platform/config/config';
import { Database } from '../../platform/database/database';
import { StartupError } from '../../platform/startup-error';
import { SeededRandom } from './seeded-random';
import { demoCancellations } from './cancellations';
import { demoDownloads } from './downloads';
import { demoDrills, type Files } from './drills';
import { insertRows } from './insert-rows';
import { type DemoMember, demoMembers } from './members';
import { demoMail, demoMissedSearches } from './activity';
import { demoCauses, demoJourneys, demoUpgrades } from './journeys';

export interface DemoSize {
  drills: number;
  users: number;
  downloads: number;
  seed: number;
}

const HISTORY = 548 * DAY;
const FREE_SAMPLES = ['passing-triangle', '1v1-defending'];
const NO_FILES: Files = { pdf: '', thumbnail: '', video: '', diagram: null };

function utcOffset(time: Date, timeZone: string): number {
  const local = time.toLocaleString('sv-SE', { timeZone }).replace(' ', 'T');
  return Date.parse(`${local}Z`) - Math.floor(time.getTime() / 1000) * 1000;
}

async function assertNoMembers(db: Database): Promise<void> {
  if ((await db.query(`select from users where role = 'member' limit 1`)).length === 0) return;
  throw new StartupError(
    'This site has members, and demo data is only for an empty site. Nothing was changed. Set another DATA_DIR or DATABASE_URL.',
  );
}

async function addDrills(
  db: Database,
  random: SeededRandom,
  count: number,
  now: number,
): Promise<Drill[]> {
  const existing = await db.query<{ id: string }>('select id from drills');
  const samples = await db.query<Files>(
    `select pdf, thumbnail, video, diagram from drills
     where id = any($1) and published and not is_pro order by id`,
    [FREE_SAMPLES],
  );
  const drills = demoDrills(random, {
    count,
    from: now - HISTORY,
    now,
    takenIds: existing.map(({ id }) => id),
    files: samples.length > 0 ? samples : [NO_FILES],
  });
  const keys = await db.query<{ uid: number }>(
    `select nextval(pg_get_serial_sequence('drills', 'uid'))::int as uid from generate_series(1, $1)`,
    [count],
  );
  for (const [index, drill] of drills.entries()) Object.assign(drill, keys[index]);
  await insertRows(db, 'drills', drills);
  return drills;
}

/** Nobody gets a password or a billing customer, so nobody signs in and no sync looks at them. */
async function addMembers(db: Database, members: DemoMember[], causes: object[]): Promise<void> {
  const users = members.map(({ id, email, fullName, createdAt, emailVerifiedAt }) => {
    return { id, email, fullName, createdAt, emailVerifiedAt, role: 'member' };
  });
  const gifts = members.flatMap(({ id, gift }) => (gift ? { userId: id, ...gift } : []));
  const history = members
    .flatMap(({ id, history }) => history.map((entry) => ({ userId: id, ...entry })))
    .sort((a, b) => a.at.getTime() - b.at.getTime());

  await insertRows(db, 'users', users);
  // Foreign keys and triggers would otherwise be planned for nearly empty tables.
  await db.query('analyze users, drills');
  const subscriptions = members.flatMap((member) => member.subscriptions);
  await insertRows(db, 'subscriptions', subscriptions);
  await insertRows(db, 'cancellations', demoCancellations(subscriptions));
  await insertRows(db, 'gifts', gifts);
  await insertRows(db, 'checkout_causes', causes);
  await insertRows(db, 'membership_history', history);
  await db.query('insert into prices (id) select unnest($1::text[]) on conflict do nothing', [
    Object.values(SANDBOX_PRICES),
  ]);
  // This history was written as if the sandbox counted. The server checks whether it does.
  await db.query('update membership_state set settled_realms = default');
}

async function addJourneys(db: Database, journeys: Iterable<object>): Promise<void> {
  // A trigger gave each member an empty one.
  await db.query('delete from member_journeys where not is_admin');
  await insertRows(db, 'member_journeys', journeys);
  await db.query(
    `update member_journeys j set last_seen_at = latest
     from (select user_id, max(downloaded_at) as latest from download_events group by 1) d
     where d.user_id = j.user_id and latest > last_seen_at`,
  );
}

/** Adds everything or nothing. The same size, seed and `time` give the same site. */
export async function fillSite(
  app: INestApplicationContext,
  size: DemoSize,
  time: Date,
): Promise<void> {
  if (size.downloads > 0 && (size.drills === 0 || size.users === 0))
    throw new StartupError('Downloads need at least one drill and one user.');
  const db = app.get(Database);
  await assertNoMembers(db);
  await app.get(StarterLibrary).installOnce(app.get(Config));
  const { timeZone, siteName, freeDownloadLimit: freeLimit } = await app.get(Settings).get();
  const random = new SeededRandom(size.seed, utcOffset(time, timeZone));
  const growth = new SeededRandom(size.seed + 1, 0);
  const now = time.getTime();

  await db.runExclusive('demo data', async () => {
    await assertNoMembers(db);
    const drills = await addDrills(db, random, size.drills, now);
    const members = demoMembers(random, size.users, now - HISTORY, now);
    const causes = demoCauses(growth, members, drills);
    await addMembers(db, members, causes);
    const plan = { count: size.downloads, now, drills, members, freeLimit };
    await insertRows(db, 'download_events', demoDownloads(random, plan));
    await insertRows(db, 'mail_log', demoMail(random, members, siteName));
    await insertRows(db, 'drill_upgrades', demoUpgrades(causes));
    await addJourneys(db, demoJourneys(growth, members, drills, now));
    if ((await db.query('select from missed_searches limit 1')).length === 0)
      await insertRows(db, 'missed_searches', demoMissedSearches(random, size.users, now));
  });
  // Every batch left an old version of each total behind.
  await db.query('vacuum full download_totals, member_journeys, subscriber_spans');
  await db.query(
    `vacuum analyze users, drills, download_events, download_totals, download_quarters,
       subscriptions, gifts, membership_history, member_standings, standings, standing_changes, mail_log,
       member_journeys, sign_up_days, subscriber_spans, checkout_causes, cancellations`,
  );
}
