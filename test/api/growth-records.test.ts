import { DAY } from '../../src/kernel/clock';
import { PASSWORD } from '../support/site';
import { useBillingSite } from '../support/stripe';
import { addPractice, staffedTeam } from '../support/teams';

const { site, stripe, settled, travel, forgetMembers } = useBillingSite();
const DRILL = 'finishing-on-the-move';

const exportOf = async ({ client }) => (await client.get('/api/account/export').expect(200)).body;
const report = async (name: string) =>
  (await site.admin.get(`/api/admin/analytics/${name}`).expect(200)).body;
const signUp = (email: string, origin: unknown) =>
  site.guest
    .post('/api/auth/sign-up')
    .send({ email, password: PASSWORD, fullName: 'Coach', origin });
const checkOut = async ({ client }, body: object): Promise<string> =>
  (await client.post('/api/membership/checkout').send(body).expect(200)).body.url.split('/').at(-1);

test('the first sign-up’s origin is kept, exported, and deleted with the account', async () => {
  await site.setSettings({ requireEmailVerification: false });
  const email = 'origin@example.com';
  const campaign = `<b>'); --=1+1`;
  await signUp(email, {
    referrer: 'https://www.search.example/find?q=my+child',
    firstPage: '/plans/shared?q=words#token',
    utmSource: ' Club  News ',
    utmCampaign: campaign,
    utmContent: email,
  }).expect(202);
  await signUp(email, { utmSource: 'a stranger' }).expect(202);
  const client = site.browser();
  await client.post('/api/auth/sign-in').send({ email, password: PASSWORD }).expect(200);

  const { journey, profile } = await exportOf({ client });
  expect(journey.origin).toEqual({
    referrer: 'search.example',
    firstPage: '/plans/shared',
    utmSource: 'club news',
    utmMedium: '',
    utmCampaign: campaign,
    utmContent: '',
    utmTerm: '',
  });
  expect((await report('sources?by=campaign')).items).toMatchObject([{ name: campaign }]);
  await site.admin.delete(`/api/admin/users/${profile.id}`).expect(204);
  expect(await site.sql('select name from sign_up_days')).toEqual([]);
});

test('an origin past its limit is refused, and the answer states the limit', async () => {
  const { text } = await signUp('long@example.com', { utmTerm: 'x'.repeat(201) }).expect(400);
  expect(text).toContain('at most 200');
});

test('joining a team counts as having one, and a season’s practice is its head coach’s', async () => {
  const { team, headCoach, assistant } = await staffedTeam(site);
  await addPractice(site, team);
  const reached = { origin: null, firstTeamAt: expect.any(String) };
  expect((await exportOf(headCoach)).journey).toMatchObject({
    ...reached,
    firstPracticeAt: expect.any(String),
  });
  expect((await exportOf(assistant)).journey).toMatchObject({ ...reached, firstPracticeAt: null });
});

test('a cause lasts through backing out, and its drill is the one that the insights credit', async () => {
  const member = await site.member();
  await checkOut(member, { cause: 'video-preview', drillId: DRILL });
  const checkoutId = await checkOut(member, { cause: 'pricing' });
  expect((await report('upgrades')).causes).toEqual([]);
  await stripe.sandbox.pay(checkoutId, {});
  await settled();

  const one = { trials: 0, subscribers: 1, payingNow: 1 };
  expect(await report('upgrades')).toMatchObject({
    causes: [{ cause: 'video-preview', ...one }],
    drills: [{ id: DRILL, ...one }],
  });
  expect((await report('insights')).upgradeDrills).toMatchObject([{ id: DRILL, upgrades: 1 }]);
  expect((await exportOf(member)).upgrades).toMatchObject([
    { cause: 'video-preview', drillId: DRILL, isPaid: true, endedAt: null },
  ]);
});

test('only a locked library drill is credited, and an old cause gives way', async () => {
  const member = await site.member();
  const draft = await site.addDrill({ isPro: true, published: false });
  for (const drillId of ['passing-triangle', 'my_drill', 'no-such-drill', draft.id])
    await checkOut(member, { cause: 'own-drills', drillId });
  const last = async () => (await exportOf(member)).lastCheckout;
  expect(await last()).toMatchObject({ cause: 'own-drills', drillId: null });
  await travel(2 * DAY);
  await checkOut(member, {});
  expect(await last()).toMatchObject({ cause: null });
});

test('a trial becomes a payment, with its cause, only when it is charged', async () => {
  await forgetMembers();
  await site.setSettings({ trialDays: 14 });
  const member = await site.member();
  const { id } = await site.addDrill({ isPro: true });
  await stripe.sandbox.pay(await checkOut(member, { cause: 'locked-drill', drillId: id }), {});
  await settled();
  const expectPaid = async (subscribers: number) => {
    const figures = { trials: 1, subscribers, payingNow: subscribers };
    expect(await report('upgrades')).toMatchObject({
      causes: [{ cause: 'locked-drill', ...figures }],
      drills: [{ id, ...figures }],
    });
    expect((await report('insights')).upgradeDrills).toContainEqual(
      expect.objectContaining({ id, upgrades: 1 }),
    );
  };
  await expectPaid(0);
  await travel(15 * DAY);
  await member.client.post('/api/membership/refresh').expect(200);
  await settled();
  await expectPaid(1);
});
