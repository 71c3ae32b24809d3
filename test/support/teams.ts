import { randomUUID } from 'node:crypto';
import { TeamPlans } from '../../src/modules/planning';
import { TeamAccess } from '../../src/modules/teams/application/team-access';
import type { TestSite } from './site';

export const TEAM = { name: 'Otters', age: 9, headcount: 11 };

export async function saveTeam(client, fields = {}) {
  return (
    await client
      .post('/api/teams')
      .send({ ...TEAM, ...fields })
      .expect(201)
  ).body;
}

/** Ten weeks of Tuesdays and Thursdays, from a Monday. */
export const SCHEDULE = {
  startsOn: '2040-03-05',
  weeks: 10,
  days: [2, 4].map((weekday) => ({ weekday, time: '17:30', minutes: 60 })),
};

/** Its practices get plans only on a site with the starter library. */
export async function saveSeason(client, { id }, fields = {}) {
  const schedule = { ...SCHEDULE, ...fields };
  return (await client.post(`/api/teams/${id}/seasons`).send(schedule).expect(201)).body;
}

/** Resolves to the invitation, with its `token`. */
export async function invite(client, { id }) {
  const { body } = await client.post(`/api/teams/${id}/invitations`).expect(201);
  return { ...body, token: body.url.split('#')[1] };
}

/** Invites a member and lets them join. */
export async function addAssistant(headCoach, team, member) {
  const { token } = await invite(headCoach.client, team);
  await member.client.post('/api/teams/join').send({ token }).expect(200);
  return member;
}

/** A team with a Pro head coach and a Free assistant. */
export async function staffedTeam(site: TestSite, fields = {}) {
  const headCoach = await site.proMember();
  const team = await saveTeam(headCoach.client, fields);
  return { team, headCoach, assistant: await addAssistant(headCoach, team, await site.member()) };
}

/** Writes plans as a season does. `blocks` may name drills alone. Resolves to the ids that changed. */
export function writePractices(site: TestSite, team, drafts) {
  const owner = {
    id: team.id,
    headCoachId: team.staff[0].id,
    staff: [{ userId: team.staff[0].id }],
  };
  const whole = drafts.map(({ blocks, ...draft }) => ({
    ...{ age: team.age, players: team.players.length, ...draft },
    blocks: blocks?.map((block) => ({ minutes: 15, reason: '', variation: 0, ...block })),
  }));
  return site.app
    .get(TeamAccess)
    .withLock(team.id, () => site.app.get(TeamPlans).write(owner, whole));
}

/** A plan of the team, without a season around it. Resolves to its id. */
export async function addPractice(site: TestSite, team, fields = {}): Promise<string> {
  const draft = { id: randomUUID(), title: 'Practice', date: '2030-01-31', blocks: [], ...fields };
  return (await writePractices(site, team, [draft]))[0];
}
