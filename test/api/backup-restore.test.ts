// What a restore does to the site that is there, and the archives that releases have left behind.
import { existsSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { schemaAfter, SCHEMAS_FOLDER } from '../../src/platform/backup/known-schemas';
import { buildSchema } from '../../src/platform/backup/schema';
import { migrationNames } from '../../src/platform/database/migration-files';
import {
  AWKWARD,
  DIAGRAM,
  OWED_SUBJECT,
  SETTINGS,
  signIn,
} from '../fixtures/backups/fill-site.mjs';
import { FIXTURE, FIXTURES, repacked } from '../support/archives';
import { makeHashesCheap, restoreHashCost } from '../support/cheap-hashes';
import { type Installation, refusal, useInstallations } from '../support/installation';
import { describeRestoredFeatures } from './restored-features';

jest.setTimeout(240_000);
beforeAll(makeHashesCheap);
afterAll(restoreHashCost);

const { bare, folder, postgresIfAtHand } = useInstallations();
const storedFiles = (site: Installation) =>
  Object.keys(site.files()).filter((path) => path.startsWith('files/'));

const ownBackup = join(folder, 'own.tar.gz');

let site: Installation;

describe('over a site', () => {
  let before: Awaited<ReturnType<Installation['contents']>>;

  it('is refused while its server runs', async () => {
    site = await postgresIfAtHand();
    await site.serve(SETTINGS);
    await (await signIn(site.url, SETTINGS.ADMIN_EMAIL)).get('/api/drills?q=nothing').expect(200);
    expect(await site.run('restore', FIXTURE, '--force')).toEqual(refusal('Stop the server'));
    await site.succeed('backup', ownBackup);
    await site.stop();
  });

  it('leaves it whole when a row is refused, late in the restore', async () => {
    before = await site.contents();
    const orphans = await repacked(folder, (entries) => {
      const favorites = entries.get('tables/favorites.jsonl')!.toString();
      entries.set('tables/favorites.jsonl', favorites.replace(/,"\d+",/, ',"999",'));
    });
    expect(await site.run('restore', orphans, '--force')).toEqual(
      refusal('nothing was changed: insert or update on table "favorites" violates foreign key'),
    );
    expect(await site.contents()).toEqual(before);
  });

  it('leaves it whole when killed before its commit', async () => {
    const interrupt = 'SIGKILL createWriteStream /files/ 3';
    const killed = await site.runSpawned(['restore', FIXTURE, '--force'], { interrupt });
    expect(killed.code).toBe('SIGKILL');
    expect(site.files()).not.toEqual(before.files);
    await site.succeed('backup', join(folder, 'any-command.tar.gz'));
    expect(await site.contents()).toEqual(before);
  });

  it("takes no one else's view along", async () => {
    await site.sql('create view mailing_list as select email from users');
    expect(await site.run('restore', FIXTURE, '--force')).toEqual(refusal('view mailing_list'));
    await site.sql('drop view mailing_list');
  });

  it('is refused without force if its owner made a sample Pro', async () => {
    await site.sql('update drills set starter_access_changed = true');
    expect(await site.run('restore', FIXTURE)).toEqual(refusal('already has data (in drills'));
    await site.sql('update drills set starter_access_changed = false');
  });

  it('needs no force if it has only its first admin and samples that an upgrade updated', async () => {
    await site.sql(`update drills set version = 2, updated_at = created_at + interval '1 day'`);
    expect(await site.succeed('restore', FIXTURE)).toContain(
      `replaced the new site's admin, ${SETTINGS.ADMIN_EMAIL}`,
    );
    expect(storedFiles(site).filter((path) => path in before.files)).toEqual([]);
  });

  it('is refused without force once it has data', async () => {
    expect(await site.run('restore', ownBackup)).toEqual(refusal('already has data (in settings'));
  });

  it('is finished by the next command when killed after its commit', async () => {
    const interrupt = 'SIGKILL rm /files/api/site/images/ 1';
    const killed = await site.runSpawned(['restore', ownBackup, '--force'], { interrupt });
    expect(killed.code).toBe('SIGKILL');
    await site.succeed('backup', join(folder, 'any-command.tar.gz'));
    expect(storedFiles(site).sort()).toEqual(
      Object.keys(before.files)
        .filter((path) => path.startsWith('files/'))
        .sort(),
    );
    expect(existsSync(join(site.env.DATA_DIR, 'restore.json'))).toBe(false);
  });

  it('counts one edited sample as data', async () => {
    await site.sql(`update drills set starter_digest = null where id = 'passing-triangle'`);
    expect(await site.run('restore', FIXTURE)).toEqual(refusal('already has data (in drills)'));
  });
});

it('a restore sends no letter unasked', async () => {
  await site.sql(`
    insert into letters (id, subject, body, drill_ids, segment, version, status, send_at,
      recipients, sent, skipped, failed, refused_in_a_row, created_at, updated_at)
    select gen_random_uuid(), status, 'News.', '[]', 'all', 1, status, now(), 0, 0, 0, 0, 0, now(), now()
    from unnest(array['scheduled', 'sending', 'sent', 'stopped']) status`);
  const file = join(folder, 'letters.tar.gz');
  await site.succeed('backup', file);
  expect(await site.succeed('restore', file, '--force')).toContain('They wait for you');
  expect(await site.sql('select subject, status, held_because from letters order by 1')).toEqual([
    { subject: 'scheduled', status: 'draft', held_because: 'restored' },
    { subject: 'sending', status: 'stopped', held_because: 'restored' },
    { subject: 'sent', status: 'sent', held_because: null },
    { subject: 'stopped', status: 'stopped', held_because: 'restored' },
  ]);
});

async function siteFromBefore(migration: string) {
  const older = await postgresIfAtHand();
  const migrations = migrationNames().filter((name) => name < migration);
  await older.connect(async (client) => {
    await buildSchema(client, migrations);
    await client.query('insert into migrations (name) select unnest($1::text[])', [migrations]);
  });
  return older;
}

it('a backup from before a migration is loaded, then migrated', async () => {
  const older = await siteFromBefore('0008');
  await older.sql(`
    insert into users values (gen_random_uuid(), 'old@example.com', 'Zoë', null, 'member', null, now());
    insert into download_events (user_tier, downloaded_at) select 'pro', now() from generate_series(1, 7)`);
  const file = join(folder, 'older.tar.gz');
  await older.succeed('backup', file);
  await site.succeed('restore', file, '--force');
  expect(
    await site.sql(`select (select search_text from users), (select by_pro from download_totals),
      (select array_agg(name::text order by id) from migrations) as migrations`),
  ).toEqual([{ search_text: 'zoe\nold@example.com', by_pro: 7, migrations: migrationNames() }]);
});

it("this release's backup replaces a site that only 0.2.0 has opened", async () => {
  const older = await siteFromBefore('0016');
  await older.succeed('restore', ownBackup, '--force');
  expect(await older.sql('select email from users')).toEqual([{ email: SETTINGS.ADMIN_EMAIL }]);
});

it('the migrations are tried once, and again if the note of that is damaged or out of reach', async () => {
  const [DATA_DIR, file] = [bare().env.DATA_DIR, join(folder, 'file')];
  const notes = join(DATA_DIR, SCHEMAS_FOLDER);
  const first = migrationNames().slice(0, 1);
  await site.connect(async (client) => {
    const schema = await schemaAfter({ dataDir: DATA_DIR }, client, first);
    expect(schema.tables.map(({ name }) => name)).toContain('secrets');
    const noDatabase = null;
    expect(await schemaAfter({ dataDir: DATA_DIR }, noDatabase, first)).toEqual(schema);

    for (const name of readdirSync(notes)) writeFileSync(join(notes, name), '{"tables":');
    writeFileSync(file, '');
    for (const dataDir of [DATA_DIR, file])
      expect(await schemaAfter({ dataDir }, client, first)).toEqual(schema);
  });
});

describe.each(readdirSync(FIXTURES).filter((name) => name.endsWith('.tar.gz')))('%s', (name) => {
  const release = name.replace('.tar.gz', '');
  const hasFeatures = !['0.1.0', '0.2.0'].includes(release);
  const get = async (client, path: string) => (await client.get(path).expect(200)).body;
  const bytesAt = async (path: string): Promise<Buffer> =>
    (await site.guest.get(path).responseType('blob').expect(200)).body;

  beforeAll(async () => {
    await site.succeed('restore', join(FIXTURES, name), '--force');
    await site.serve();
  });
  afterAll(() => site.stop());

  it('is small', () => expect(statSync(join(FIXTURES, name)).size).toBeLessThan(200_000));

  it('has its settings, drills and files', async () => {
    const { name: siteName, logoUrl } = await get(site.guest, '/api/site');
    expect(siteName).toBe('Riverside Drills');
    expect((await bytesAt(logoUrl)).toString('latin1', 1, 4)).toBe('PNG');
    expect((await get(site.guest, '/api/drills')).total).toBe(hasFeatures ? 5 : 2);
    const { body: drill } = await site.guest.get('/api/drills/old-rondo').redirects(1).expect(200);
    expect(drill).toMatchObject({
      id: 'rondo',
      description: AWKWARD,
      tags: ['rondo', 'one, two'],
      area: { length: 12.5, width: 9.1 },
    });
    expect(Object.keys(drill.equipment)).toEqual(['mannequins', 'cones', 'bibs']);
    expect(await bytesAt(drill.video)).toHaveLength(1048);
    expect((await bytesAt(drill.thumbnail)).toString('hex', 0, 2)).toBe('ffd8');
  });

  it('has its history', async () => {
    const admin = await signIn(site.url, 'owner@example.com');
    expect((await get(admin, '/api/admin/analytics/drills')).items).toEqual(
      expect.arrayContaining([
        expect.objectContaining({ id: 'rondo', proDownloads: 1, freeDownloads: 1 }),
        expect.objectContaining({ id: 'pressing', proDownloads: 1, freeDownloads: 0 }),
      ]),
    );
  });

  it('has its Free member, and sends the mail that they were owed', async () => {
    const free = await signIn(site.url, 'free@example.com');
    expect(await get(free, '/api/favorites/ids')).toEqual({ ids: ['rondo'] });
    await free.post('/api/drills/pressing/download').expect(403);
    expect((await site.mailTo('free@example.com', OWED_SUBJECT)).text).toContain('same pitch');
  });

  it('has its subscriber, whom the billing sandbox still knows', async () => {
    const pro = await signIn(site.url, 'pro@example.com');
    expect((await pro.post('/api/membership/refresh').expect(200)).body.tier).toBe('pro');
    expect((await get(pro, '/api/collections')).items).toMatchObject([
      { name: 'Under 10s', drillIds: ['pressing'] },
    ]);
    const { body } = await pro.post('/api/drills/pressing/download').expect(200);
    expect((await bytesAt(body.url)).toString()).toBe('%PDF-1.4\n% A drill card\n%%EOF\n');
  });

  // The first archive is older than diagrams and plans.
  if (release !== '0.1.0') {
    it('has its diagram and its plan', async () => {
      const pro = await signIn(site.url, 'pro@example.com');
      expect(await get(pro, '/api/drills/pressing')).toMatchObject({
        diagram: DIAGRAM,
        hasDiagram: true,
      });
      const [{ id }] = (await get(pro, '/api/plans')).items;
      expect(await get(pro, `/api/plans/${id}`)).toMatchObject({
        date: '2030-01-31',
        blocks: [
          { drillId: 'rondo', minutes: 20 },
          { title: 'Team talk', notes: AWKWARD },
        ],
      });
    });
  }

  if (hasFeatures) describeRestoredFeatures(() => site, release);
});
