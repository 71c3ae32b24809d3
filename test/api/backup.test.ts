// One site's journey: embedded, to PostgreSQL where there is one, and back to embedded.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import {
  AWKWARD,
  busyMailServer,
  fillSite,
  OWED_SUBJECT,
  picture,
  SETTINGS,
  signIn,
} from '../fixtures/backups/fill-site.mjs';
import { makeHashesCheap, restoreHashCost } from '../support/cheap-hashes';
import { type Installation, refusal, useInstallations } from '../support/installation';
import { phone, saveMatch, sendEvents } from '../support/matches';
import { invite, saveSeason, saveTeam } from '../support/teams';
import { eventually } from '../support/waiting';

jest.setTimeout(240_000);
beforeAll(makeHashesCheap);
afterAll(restoreHashCost);

const { folder, embedded, postgresIfAtHand } = useInstallations();
const backups = join(folder, 'backups');
const [live, quiet, moved] = ['live', 'quiet', 'moved'].map((name) => join(backups, `${name}.tgz`));

let first: Installation;
let second: Installation;
let clients: Awaited<ReturnType<typeof fillSite>>;
let team: Awaited<ReturnType<typeof addTeam>>;
let ownDrill: { id: string };
let mailServer: Awaited<ReturnType<typeof busyMailServer>>;
let original: Awaited<ReturnType<Installation['contents']>>;

const logoOf = async (site: Installation) => (await site.guest.get('/api/site')).body.logoUrl;
const isStored = (key: string) => existsSync(join(first.env.DATA_DIR, 'files', key));
const replaceLogo = async (colour: string) =>
  clients.admin
    .put('/api/admin/branding/logo')
    .attach('file', await picture(colour), 'logo.png')
    .expect(204);

/** A team whose first practice has attendance, and which has a match and an open invitation. */
async function addTeam(headCoach) {
  const { id, players } = await saveTeam(headCoach, { players: [{ name: 'Zoë "Z" ⚽' }] });
  const { practices } = await saveSeason(headCoach, { id }, { weeks: 1 });
  const path = `/api/teams/${id}/practices/${practices[0].id}`;
  const marks = [{ playerId: players[0].id, isPresent: true, at: '2020-01-31T18:00:00Z' }];
  const { body } = await headCoach.post(`${path}/attendance`).send({ marks }).expect(200);
  const made = await saveMatch(headCoach, { id });
  const coach = phone(made.format, players);
  coach.gather();
  coach.playOut(0);
  const { serverTime: _, ...match } = await sendEvents(headCoach, made, coach.events);
  return { path, practice: body, match, invitation: await invite(headCoach, { id }) };
}

beforeAll(async () => {
  mkdirSync(backups);
  mailServer = await busyMailServer();
  first = await embedded();
  await first.serve({ ...SETTINGS, SMTP_URL: mailServer.SMTP_URL });
  clients = await fillSite(first.url);
  team = await addTeam(clients.pro);
  const copy = { copyOf: 'pressing', description: AWKWARD };
  ownDrill = (await clients.pro.post('/api/my/drills').send(copy).expect(201)).body;
  await clients.admin.put('/api/admin/topics/u10/intro').send({ intro: 'Our “U10s”' }).expect(200);
});
afterAll(() => mailServer.stop());

describe('while the site runs', () => {
  let logoAtSnapshot: string;
  const downloads = { beforeBackup: 0, bySnapshotEnd: 0, all: 0 };

  it('a backup fails no request, and keeps a file that is deleted after its snapshot', async () => {
    const download = async () => {
      await clients.pro.post('/api/drills/rondo/download').expect(200);
      downloads.all += 1;
    };
    await download();
    downloads.beforeBackup = downloads.all;
    let busy = true;
    const traffic = [1, 2, 3].map(async () => {
      while (busy) await download();
    });
    logoAtSnapshot = await logoOf(first);

    const backup = await first.spawn(['backup', live], {
      interrupt: 'SIGSTOP createWriteStream .tgz 1',
    });
    await backup.printed('Interrupted');
    await replaceLogo('red');
    busy = false;
    await Promise.all(traffic);
    downloads.bySnapshotEnd = downloads.all;
    await download();
    expect([existsSync(live), isStored(logoAtSnapshot)]).toEqual([false, true]);

    backup.signal('SIGCONT');
    expect(await backup.ended).toEqual({ code: 0, output: expect.stringContaining('Backed up') });
    await eventually('the former logo to go', () => !isStored(logoAtSnapshot), 120_000);
  });

  it('the archive is a private file that tar can read', () => {
    expect(readdirSync(backups)).toEqual(['live.tgz']);
    expect(statSync(live).mode & 0o777).toBe(0o600);
    expect(execFileSync('tar', ['-tzf', live], { encoding: 'utf8' }).split('\n')).toEqual(
      expect.arrayContaining(['manifest.json', 'tables/users.jsonl', 'SHA256SUMS']),
    );
  });

  it('a killed backup spares the earlier archive, and holds no deletion back', async () => {
    const before = statSync(live);
    const killed = await first.spawn(['backup', live], { interrupt: 'SIGKILL rename .tgz 1' });
    expect((await killed.ended).code).toBe('SIGKILL');
    expect(statSync(live)).toMatchObject({ ino: before.ino, mtimeMs: before.mtimeMs });
    const logo = await logoOf(first);
    await replaceLogo('blue');
    expect(isStored(logo)).toBe(false);
  });

  it('a restore is refused, even by force', async () => {
    expect(await first.run('restore', live, '--force')).toEqual(refusal('Stop the server'));
  });

  it('the archive holds one moment of the site', async () => {
    second = await postgresIfAtHand();
    await second.succeed('restore', live);
    const [found] = await second.sql(`select
      (select count(*)::int from download_events) as events,
      (select sum(by_pro + by_free)::int from download_totals) as totals,
      (select sum(by_pro + by_free)::int from download_quarters) as quarters,
      (select value from settings where name = 'logoUrl') as logo`);
    const { events } = found;
    expect(found).toEqual({ events, totals: events, quarters: events, logo: logoAtSnapshot });
    expect(Object.keys(second.files())).toContain(`files${logoAtSnapshot}`);
    // Filling the site made three downloads.
    expect(events - 3).toBeGreaterThanOrEqual(downloads.beforeBackup);
    expect(events - 3).toBeLessThanOrEqual(downloads.bySnapshotEnd);
  });
});

describe('a move', () => {
  it('to PostgreSQL keeps every row and file, and leaves what is not ours', async () => {
    await first.stop();
    // Values that requests don't make, and more rows than one batch holds.
    await first.sql(`
      update uploads set bytes = 0.1::float8 + 0.2 where kind = 'pdf';
      update billing_accounts set read_ticket = 5e-324;
      insert into download_quarters values ('1999-12-31 23:59:59.999999+00', 0, 0), ('infinity', 0, 0);
      update drills set equipment = '{"z": 1,  "a": 2.50, "z": 3}' where id = 'pressing';
      insert into missed_searches select n || repeat(E'é\\n\\r⚽', 100), n, current_date
        from generate_series(1, 3000) n`);
    original = await first.contents();
    expect(original.jobs.join()).toContain('notifications.deliver');
    expect(original.sequences.join()).toMatch(/billing_read_tickets,\d/);
    expect(Object.keys(original.files)).toContain('billing-sandbox.json');
    await first.succeed('backup', quiet);

    await second.sql(`create table neighbour (id serial, word text);
      create index on neighbour using gin (word gin_trgm_ops);
      create function neighbour_count() returns bigint return (select count(*) from neighbour);
      insert into neighbour (word) values ('kept')`);
    await second.succeed('restore', quiet, '--force');
    expect(await second.contents({ except: ['neighbour'] })).toEqual(original);
    expect(await second.sql('select word, neighbour_count()::int as n from neighbour')).toEqual([
      { word: 'kept', n: 1 },
    ]);
  });

  let third: Installation;

  it('back to the embedded database does too', async () => {
    await second.succeed('backup', moved);
    third = await embedded();
    // A real process, which has to end by itself and leave the database whole on disk.
    expect(await third.runSpawned(['restore', moved])).toMatchObject({ code: 0 });
    expect(await third.contents()).toEqual(original);
  });

  it('ends in a site that carries on where the first left off', async () => {
    await third.serve();
    const { body } = await third.guest.get('/api/drills/rondo').expect(200);
    expect(body.description).toBe(AWKWARD);
    const pro = await signIn(third.url, 'pro@example.com');
    expect((await pro.post('/api/membership/refresh').expect(200)).body.tier).toBe('pro');

    const token = clients.sharedPlan.shareUrl.split('#')[1];
    expect((await pro.post('/api/plans/shared').send({ token }).expect(200)).body).toMatchObject({
      date: '2030-01-31',
      blocks: clients.sharedPlan.blocks.map(({ key, drillId, notes }) => ({ key, drillId, notes })),
    });
    await pro.post(`/api/plans/${clients.sharedPlan.id}/copy`).expect(201);

    await pro.get(`/api/drills/${ownDrill.id}`).expect(200, ownDrill);
    await pro.post('/api/my/drills').send({ copyOf: ownDrill.id }).expect(201);

    expect((await pro.get(team.path).expect(200)).body).toEqual(team.practice);
    const { body: match } = await pro.get(
      `/api/teams/${team.match.teamId}/matches/${team.match.id}`,
    );
    expect(match).toMatchObject(team.match);
    await third.guest.post('/api/teams/join/preview').send(team.invitation).expect(200);

    // A token from before the move: the signing secret and the sign-in have both come along.
    const asAdmin = (request) => request.auth(clients.admin.accessToken, { type: 'bearer' });
    await asAdmin(third.guest.post('/api/admin/drills'))
      .send({ id: 'new', title: 'New' })
      .expect(201);
    await asAdmin(third.guest.put(`/api/admin/users/${clients.free.userId}/gift`))
      .send({})
      .expect(200);

    const downloadsOfRondo = async () =>
      (await asAdmin(third.guest.get('/api/admin/analytics/drills'))).body.items.find(
        ({ id }) => id === 'rondo',
      ).total;
    const before = await downloadsOfRondo();
    await pro.post('/api/drills/rondo/download').expect(200);
    expect(await downloadsOfRondo()).toBe(before + 1);
    await third.mailTo('free@example.com', OWED_SUBJECT);
    await third.stop();
  });
});

it('a backup names a lost file, and is refused when the storage has none of them', async () => {
  const [{ pdf }] = await second.sql(`select pdf from drills where id = 'rondo'`);
  rmSync(join(second.env.DATA_DIR, 'files', pdf));
  expect(await second.run('backup', moved)).toEqual({
    code: 0,
    output: expect.stringContaining(`not in the storage: ${pdf}`),
  });
  rmSync(join(second.env.DATA_DIR, 'files'), { recursive: true });
  expect(await second.run('backup', moved)).toEqual(refusal('Is DATA_DIR'));
});
