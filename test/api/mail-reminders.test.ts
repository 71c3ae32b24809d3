import { freezeAt } from '../support/frozen-clock';
import { refusal, tokenIn, useMailingSite } from '../support/smtp';
import { saveSeason, saveTeam, staffedTeam } from '../support/teams';

const { site, smtp } = useMailingSite({}, { starterLibrary: true });

const CHOICE = '/api/mail/practice-reminders';
const turnOn = ({ client }) => client.put(CHOICE).send({ isOn: true }).expect(200, { isOn: true });
const tuesdaysAt = (time) => [{ weekday: 2, time, minutes: 60 }];

/** Recurring work never goes back, so each test has later dates than the one before. */
async function runAt(time) {
  await freezeAt(site, time);
  await site.runSchedule();
}

test('the mail comes once, at 07:00 in the team’s zone, to staff who asked, and names no child', async () => {
  await freezeAt(site, '2040-03-04T00:00Z');
  const { team, headCoach, assistant } = await staffedTeam(site, {
    ...{ name: '<b>Otters</b> {{name}}', timeZone: 'Asia/Kolkata', players: [{ name: 'Zuleika' }] },
  });
  const season = await saveSeason(headCoach.client, team, { weeks: 1 });
  const path = `/api/plans/${season.practices[0].planId}`;
  const { body: plan } = await headCoach.client.get(path);
  const blocks = [...plan.blocks, { title: 'Zuleika in goal', minutes: 5 }];
  await headCoach.client
    .put(path)
    .send({ ...plan, blocks, title: 'For Zuleika', notes: 'Zuleika is hurt' })
    .expect(200);
  await headCoach.client.get(CHOICE).expect(200, { isOn: false });
  await turnOn(assistant);
  await assistant.client.put('/api/mail/preferences').send({ weeklyDigest: true }).expect(200);

  await runAt('2040-03-06T01:29Z');
  expect(smtp.to(assistant.email)).toEqual([]);
  await runAt('2040-03-06T01:30Z');
  expect(smtp.to(assistant.email)).toHaveLength(1);
  await runAt('2040-03-06T02:00Z');
  const [mail, ...others] = smtp.to(assistant.email);
  expect([others, smtp.to(headCoach.email)]).toEqual([[], []]);
  expect(mail.subject).toBe('Drillbook: practice today at 17:30');
  const [{ category, aim }] = season.weeks;
  for (const words of [team.name, category, aim, `${site.url}/plans/${plan.id}`])
    expect(mail.text).toContain(words);
  for (const { title } of plan.blocks) expect(mail.text).toContain(title);
  expect(mail.text).toMatch(new RegExp(`Bring .*${plan.kit.balls} balls`));
  expect(mail.text + mail.html).not.toContain('Zuleika');
  expect(mail.html).not.toContain('<b>');

  const token = tokenIn(mail).split('&')[0];
  const oneClick = `/api/mail/unsubscribe?token=${token}`;
  expect(mail.headers.get('list').unsubscribe.url).toBe(site.url + oneClick);
  await site.guest.get(oneClick).expect('Location', `/unsubscribe#token=${token}&list=practices`);
  await site.guest.post(oneClick).expect(204);
  await assistant.client.get('/api/mail/preferences').expect(200, { weeklyDigest: true });
  await runAt('2040-03-08T02:00Z');
  expect(smtp.to(assistant.email)).toHaveLength(1);
});

test('an early practice gets two hours’ notice, and one without a plan says so', async () => {
  await freezeAt(site, '2040-04-01T00:00Z');
  const coach = await site.member();
  await turnOn(coach);
  const team = await saveTeam(coach.client, { timeZone: 'Pacific/Auckland' });
  await saveSeason(coach.client, team, {
    startsOn: '2040-04-02',
    weeks: 4,
    days: tuesdaysAt('08:00'),
  });
  await runAt('2040-04-16T18:00Z');
  // The site was down until the next one had begun.
  await runAt('2040-04-23T20:00Z');
  expect(smtp.to(coach.email).map(({ text }) => text)).toEqual([
    expect.stringMatching(new RegExp(`no plan yet[^]*/teams/${team.id}`)),
  ]);
});

test('a mail that waited is skipped once its practice is cancelled', async () => {
  await freezeAt(site, '2040-05-01T00:00Z');
  const coach = await site.member();
  await turnOn(coach);
  const team = await saveTeam(coach.client, { timeZone: 'UTC' });
  const { practices } = await saveSeason(coach.client, team, { startsOn: '2040-05-01', weeks: 1 });
  smtp.onRecipient = () => refusal(451);
  await runAt('2040-05-01T07:00Z');
  const path = `/api/teams/${team.id}/practices/${practices[0].id}`;
  await coach.client.patch(path).send({ isCancelled: true }).expect(200);
  await smtp.recover();
  await site.retryJobs();
  expect(smtp.to(coach.email)).toEqual([]);
  expect(await site.sql('select skip_reason from mail_log where user_id = $1', [coach.id])).toEqual(
    [{ skip_reason: 'The member no longer has this practice ahead of them today.' }],
  );
});
