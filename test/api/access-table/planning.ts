import { randomUUID } from 'node:crypto';
import { THREE_A_SIDE } from '../../support/rotations';
import { invite, saveTeam, TEAM } from '../../support/teams';
import { anyone, at, deadToken, members, pros, type Row, sending } from './rows';

const squad = { age: 9, players: 11 };
const plan = { ...squad, date: '2030-01-31', blocks: [{ title: 'Team talk', minutes: 5 }] };

const inPlan =
  (suffix: string, body?: object) =>
  async ({ caller }) => {
    const { id = randomUUID() } = (await caller.client.post('/api/plans').send(plan)).body;
    return { path: `/api/plans/${id}${suffix}`, body };
  };

async function invited({ site }) {
  const { client } = await site.proMember();
  return { body: { token: (await invite(client, await saveTeam(client))).token } };
}

export const PLANNING_ROUTES: Record<string, Row> = {
  'POST /api/plans/suggest': [anyone(422), sending({ age: 99, players: 2, minutes: 180 })],
  'GET /api/plans/problems': [anyone(200)],
  'POST /api/plans/swaps': [anyone(200), sending(squad)],
  'POST /api/plans/shared': [anyone(404), sending(deadToken)],
  'POST /api/plans/shared/offline': [anyone(404), sending(deadToken)],
  'GET /api/plans': [members(200)],
  'POST /api/plans': [members(201), sending(plan)],
  'GET /api/plans/:id': [members(200), inPlan('')],
  'PUT /api/plans/:id': [members(200), inPlan('', plan)],
  'DELETE /api/plans/:id': [members(204), inPlan('')],
  'POST /api/plans/:id/copy': [members(201), inPlan('/copy')],
  'POST /api/plans/:id/blocks': [
    pros(200),
    inPlan('/blocks', { drillId: 'finishing-on-the-move' }),
  ],
  'PUT /api/plans/:id/share': [members(200), inPlan('/share')],
  'DELETE /api/plans/:id/share': [members(200), inPlan('/share')],
  'GET /api/plans/:id/offline': [members(200), inPlan('/offline')],
  'POST /api/plans/:id/download': [members(200), inPlan('/download')],
  'GET /api/plans/:id/calendar.ics': [members(200), inPlan('/calendar.ics')],

  'GET /api/teams': [members(200)],
  'GET /api/teams/upcoming': [members(200)],
  'GET /api/teams/calendar.ics': [anyone(404), at('/api/teams/calendar.ics?token=x')],
  'GET /api/matches/upcoming': [members(200)],
  'POST /api/matches/rotation': [anyone(200), sending(THREE_A_SIDE)],
  'POST /api/teams': [members(201), sending(TEAM)],
  'POST /api/teams/join/preview': [anyone(200), invited],
  'POST /api/teams/join': [members(200), invited],
};
