import { readdirSync, readFileSync } from 'node:fs';
import { DAY } from '../../src/kernel/clock';
import { SAMPLE_IDS } from '../../src/modules/catalog';
import { useSite } from '../support/site';

const ROUTE = '/api/admin/starter-library';
const ALL = readdirSync('samples/drills');
const OTHERS = ALL.filter((id) => !SAMPLE_IDS.includes(id));
const total = ALL.length;

function actionsOn(site: ReturnType<typeof useSite>) {
  async function drills(cursor?: string) {
    const { body } = await site.admin.get('/api/drills').query({ limit: 100, cursor });
    return body.nextCursor ? [...body.items, ...(await drills(body.nextCursor))] : body.items;
  }
  const open = async (id: string) => (await site.admin.get(`/api/drills/${id}`).expect(200)).body;
  return {
    drills,
    open,
    ids: async () => (await drills()).map(({ id }) => id),
    status: async () => (await site.admin.get(ROUTE).expect(200)).body,
    add: async () => (await site.admin.post(ROUTE).expect(200)).body,
    remove: async () => (await site.admin.delete(ROUTE).expect(200)).body,
    save: async (id: string, changes: object) =>
      site.admin
        .put(`/api/admin/drills/${id}`)
        .send({ ...(await open(id)), ...changes })
        .expect(200),
    checklistItem: async () =>
      (await site.admin.get('/api/admin/system')).body.checklist.find(({ id }) => id === 'library'),
  };
}

describe('a new site in local mode', () => {
  const site = useSite({}, { firstStart: true });
  const { drills, open, ids, status, add, remove, save, checklistItem } = actionsOn(site);

  it('has the whole library, with the samples first and then a mix of ages and tiers', async () => {
    const all = await drills();
    expect(all.map(({ id }) => id).sort()).toEqual(ALL.toSorted());
    expect(all.slice(0, 3).map(({ id }) => id)).toEqual(SAMPLE_IDS);
    for (const drill of all) expect(drill).toMatchObject({ hasPdf: true, hasDiagram: true });
    for (const isPro of [false, true]) {
      const ages = all.slice(3, 12).flatMap((it) => (it.isPro === isPro ? it.ageMin : []));
      expect([Math.min(...ages) <= 7, Math.max(...ages) >= 10]).toEqual([true, true]);
    }
    expect(await status()).toEqual({ total, toAdd: 0, toUpdate: 0, toRemove: total });
    expect(await checklistItem()).toMatchObject({ done: true });
  });

  it('removes only what is unedited, and adds it back without touching the rest', async () => {
    const [reworded, renamed, hidden, imported, resaved, replaced] = OTHERS;
    await save(reworded, { description: 'My own words.' });
    await save(renamed, { id: 'my-name' });
    await site.admin.post('/api/admin/drills/bulk').send({ ids: [hidden], action: 'unpublish' });
    await site.admin
      .post('/api/admin/imports/drills')
      .attach('file', Buffer.from(`Slug,Minutes\n${imported},77`), 'drills.csv')
      .expect(200);
    await save(resaved, {});
    await site.admin.delete(`/api/admin/drills/${replaced}`).expect(204);
    await site.addDrill({ id: replaced, title: 'My own' });
    // The renamed one is still known once its first address no longer leads to it.
    await site.addDrill({ id: renamed });
    await site.admin.delete(`/api/admin/drills/${renamed}`).expect(204);

    const kept = [reworded, 'my-name', hidden, imported, replaced];
    const before = await Promise.all(kept.map(open));
    const rest = total - kept.length;
    expect(await status()).toEqual({ total, toAdd: 0, toUpdate: 0, toRemove: rest });
    expect(await remove()).toEqual({ removed: rest });
    await site.restart();
    expect((await ids()).sort()).toEqual(kept.toSorted());

    expect(await status()).toEqual({ total, toAdd: rest, toUpdate: 0, toRemove: 0 });
    expect(await add()).toEqual({ added: rest, updated: 0 });
    expect(await Promise.all(kept.map(open))).toEqual(before);
    await site.guest.head((await open(SAMPLE_IDS[0])).video).expect(200);
    expect(JSON.stringify((await site.admin.get('/api/admin/audit')).body)).toMatch(
      new RegExp(`Added starter drills.*${rest} added.*Removed starter drills.*${rest} removed`),
    );
  });

  it("announces the owner's new drill in the digest, and none of the starters", async () => {
    await remove();
    const { email, client } = await site.member();
    await client.put('/api/mail/preferences').send({ weeklyDigest: true }).expect(200);
    site.clock.advance(DAY);
    await site.addDrill({ title: 'This Week’s Own' });
    await add();
    site.clock.advance(7 * DAY);
    await site.runSchedule();
    const mails = await site.mailbox(email);
    expect(mails).toHaveLength(1);
    expect(mails[0].text).toContain('This Week’s Own');
    expect(mails[0].text.match(/\/drill\//g)).toHaveLength(1);
  });
});

describe('a new public site', () => {
  const site = useSite({ PUBLIC_URL: 'http://drills.example.com' }, { firstStart: true });
  const { open, ids, status, add, save, checklistItem } = actionsOn(site);

  it('has the samples, and gets the rest once, after its own drills, when the owner asks', async () => {
    expect(await ids()).toEqual(SAMPLE_IDS);
    expect(await checklistItem()).toMatchObject({
      done: false,
      detail: expect.stringContaining('model-written'),
    });
    const own = await site.addDrill();
    const results = await Promise.all([add(), add(), add()]);
    expect(results.map(({ added }) => added).sort()).toEqual([0, 0, OTHERS.length]);
    expect((await ids()).slice(0, 4)).toEqual([own.id, ...SAMPLE_IDS]);
    expect(await ids()).toHaveLength(total + 1);
    expect(await checklistItem()).toMatchObject({ done: true });
  });

  it('has its unedited samples updated by an upgrade from 0.1.0, and gets no others unasked', async () => {
    // The samples as they were before they had diagrams, and then the migration over them.
    await site.sql('delete from drills; alter table drills alter uid restart with 1');
    const pdf = readFileSync('test/fixtures/card.pdf');
    const image = readFileSync('test/fixtures/thumbnail.jpg');
    for (const id of SAMPLE_IDS.toSorted()) {
      await site.addDrill({
        id,
        pdf: await site.upload('pdf', pdf, `${id}-card.pdf`),
        thumbnail: await site.upload('thumbnail', image, `${id}-thumbnail.jpg`),
      });
    }
    await save('1v1-defending', { description: 'My own words.' });
    await save('finishing-on-the-move', { id: 'my-finishing' });
    const { client } = await site.member();
    await client.put('/api/favorites/passing-triangle').expect(204);
    await site.sql(`update drills set created_by = null;
      drop table drill_pictures;
      alter table drills drop odd_role, drop diagram_steps, drop picture, drop starter_id, drop starter_digest;
      ${readFileSync('migrations/0012-diagrams.sql', 'utf8')}`);
    await site.restart({ PUBLIC_URL: undefined });

    expect(await ids()).toHaveLength(3);
    const edited = await Promise.all(['1v1-defending', 'my-finishing'].map(open));
    expect(await status()).toEqual({ total, toAdd: OTHERS.length, toUpdate: 0, toRemove: 1 });
    expect(await add()).toEqual({ added: OTHERS.length, updated: 0 });
    expect(await open('passing-triangle')).toMatchObject({
      ...JSON.parse(readFileSync('samples/drills/passing-triangle/drill.json', 'utf8')),
      ...{ pdf: '', hasDiagram: true, thumbnail: expect.stringMatching(/^\/media\/diagram\//) },
    });
    expect((await client.get('/api/favorites')).text).toContain('passing-triangle');
    expect(await Promise.all(['1v1-defending', 'my-finishing'].map(open))).toEqual(edited);
    expect(await status()).toEqual({ total, toAdd: 0, toUpdate: 0, toRemove: total - 2 });

    // The button does what a start could not.
    await site.sql(`update drills set starter_digest = 'older' where id = 'passing-triangle'`);
    expect(await add()).toEqual({ added: 0, updated: 1 });
  });
});
