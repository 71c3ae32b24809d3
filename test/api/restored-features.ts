// What test/fixtures/backups/fill-features.mjs put in a release's archive, and the phone that goes with it.
import { readFileSync } from 'node:fs';
import { AWKWARD, DIAGRAM, SETTINGS, signIn } from '../fixtures/backups/fill-site.mjs';
import { FIXTURES } from '../support/archives';
import { codeAt, STEP } from '../support/authenticator';
import type { Installation } from '../support/installation';

const readJson = (path: string) => JSON.parse(readFileSync(path, 'utf8'));
const get = async (client, path: string) => (await client.get(`/api${path}`).expect(200)).body;

export function describeRestoredFeatures(site: () => Installation, release: string) {
  let admin;
  let coach;
  let team;
  const practices = async () => {
    const [{ id }] = (await get(coach, `/teams/${team.id}/seasons`)).items;
    const season = await get(coach, `/teams/${team.id}/seasons/${id}`);
    return Promise.all(
      season.practices.map((it) => get(coach, `/teams/${team.id}/practices/${it.id}`)),
    );
  };
  const resultAgainst = async (opponent: string) =>
    (await get(coach, `/teams/${team.id}/matches`)).matches.find((it) => it.opponent === opponent)
      .result;

  describe('features', () => {
    beforeAll(async () => {
      admin = await signIn(site().url, SETTINGS.ADMIN_EMAIL);
      coach = await signIn(site().url, 'coach@example.com');
      team = await get(coach, `/teams/${(await get(coach, '/teams')).items[0].id}`);
    });

    it('has its team, season and match', async () => {
      expect(team.players.at(-1)).toMatchObject({ name: 'Zoë', shirtNumber: 6 });
      expect(team.staff.map(({ role }) => role)).toEqual(['head-coach', 'assistant']);
      const [first, second] = await practices();
      expect((await get(coach, `/plans/${first.planId}`)).blocks).toHaveLength(3);
      expect(second.marks.filter(({ isPresent }) => isPresent)).toHaveLength(5);
      expect(second.ratings).toMatchObject([{ drillId: 'gates', rating: 'too-easy' }]);
      expect((await get(coach, `/teams/${team.id}/calendar`)).url).toContain('token=');

      const { score, players } = await resultAgainst('Foxes');
      expect(score).toEqual({ us: 1, them: 0 });
      expect(players.map(({ seconds }) => seconds)).toEqual([300, 300, 300, 300]);
    });

    it("has its coach's own drill and choices", async () => {
      const [{ id }] = (await get(coach, '/my/drills')).items;
      expect(await get(coach, `/drills/${id}`)).toMatchObject({
        description: AWKWARD,
        diagram: DIAGRAM,
        own: { source: { id: 'pressing' } },
      });
      expect(await get(coach, '/mail/practice-reminders')).toEqual({ isOn: true });
      expect((await get(coach, '/auth/session')).user.units).toBe('yards');
    });

    it("has its converted video and the owner's words", async () => {
      const { guest } = site();
      const { small, captions } = (await get(guest, '/drills/gates')).playback;
      expect((await guest.get(small.url).responseType('blob')).body).toHaveLength(small.bytes);
      expect((await guest.get(captions).expect(200)).text).toContain('Head up');
      expect((await get(guest, '/drills?q=pinging')).items[0].id).toBe('gates');
      expect((await get(guest, '/topics/u10')).intro).toBe('Our “U10s”');
    });

    it('has its trial, with where it came from and why it was canceled', async () => {
      expect((await get(admin, '/admin/analytics/funnel')).trials).toBe(1);
      expect((await get(admin, '/admin/cancellations')).items).toMatchObject([
        { reason: 'too_expensive' },
      ]);
      const member = await signIn(site().url, 'trial@example.com');
      const exported = JSON.stringify(await get(member, '/account/export'));
      for (const word of ['flyer', 'club.example.com', 'locked-drill'])
        expect(exported).toContain(word);
    });

    it('has its letters, and holds the scheduled one back', async () => {
      expect((await get(admin, '/admin/letters')).items).toMatchObject([
        { subject: 'Summer', status: 'draft' },
        { subject: 'Spring', status: 'sent', sent: 1 },
      ]);
      expect(await get(admin, '/mail/news')).toMatchObject({ isOn: true });
    });

    it("still takes the member's authenticator app and recovery codes", async () => {
      const { secret, recoveryCodes } = readJson(`${FIXTURES}/${release}-second-factor.json`);
      const form = { email: 'guarded@example.com', password: SETTINGS.ADMIN_PASSWORD };
      const send = (code?: string) =>
        site()
          .guest.post('/api/auth/sign-in')
          .send({ ...form, code });
      expect((await send().expect(401)).body.code).toBe('code_required');
      // The next step's, since a fixture that was just made has used this one's.
      await send(codeAt(secret, Date.now() + STEP)).expect(200);
      await send(recoveryCodes[0]).expect(200);
    });

    it("takes the writes that wait on its coach's phone", async () => {
      const queue = readJson(`test/fixtures/kept-offline-${release}.json`)['drillbook-queue'];
      for (const { id, method, path, body } of queue[coach.userId])
        await coach[method.toLowerCase()](path).set('Idempotency-Key', id).send(body).expect(200);
      expect((await practices())[0].marks).toHaveLength(4);
      expect((await resultAgainst('Hawks')).score).toEqual({ us: 1, them: 0 });
    });
  });
}
