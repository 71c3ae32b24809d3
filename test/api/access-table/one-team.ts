// Every route that reaches one team, with the status that each kind of caller gets. A row has a new
// team, which all its callers ask about in turn, the head coach last.
import { MATCH, phone, saveMatch } from '../../support/matches';
import { addAssistant, addPractice, invite, saveSeason, SCHEDULE } from '../../support/teams';
import { sending } from './rows';

export const TEAM_ROLES = [
  'guest',
  'admin',
  'stranger',
  'formerAssistant',
  'assistant',
  'headCoach',
] as const;

/** `params` fill the route's other parameters, and `:id` is the team's unless they name it. */
type Request = { params?: Record<string, string | number>; body?: object };

/** The context is `{ site, team }`, and the member who has each role, such as `headCoach`. */
type Row = [statuses: number[], prepare?: (context) => Request | Promise<Request>];

const staff = (status: number) => [401, 404, 404, 404, status, status];
const headCoach = (status: number) => [401, 404, 404, 404, 403, status];

const inPractice =
  (body?: object) =>
  async ({ site, team }) => ({ params: { id: await addPractice(site, team) }, body });

const inSeason =
  (body?: object) =>
  async ({ headCoach: { client }, team }) => {
    const { id, practices } = await saveSeason(client, team, { weeks: 1 });
    return { params: { seasonId: id, number: 1, practiceId: practices[0].id }, body };
  };

const inMatch =
  (body?: (team, match) => object) =>
  async ({ headCoach: { client }, team }) => {
    const match = await saveMatch(client, team);
    return { params: { matchId: match.id }, body: body?.(team, match) };
  };

const at = '2020-01-31T18:00:00Z';

export const TEAM_ROUTES: Record<string, Row> = {
  'GET /api/teams/:id': [staff(200)],
  'PUT /api/teams/:id': [headCoach(200), sending({ name: 'Renamed' })],
  'DELETE /api/teams/:id': [headCoach(204)],

  'POST /api/teams/:id/invitations': [headCoach(201)],
  'DELETE /api/teams/:id/invitations/:invitationId': [
    headCoach(204),
    async (it) => ({ params: { invitationId: (await invite(it.headCoach.client, it.team)).id } }),
  ],
  'DELETE /api/teams/:id/assistants/:userId': [
    headCoach(204),
    async (it) => ({
      params: { userId: (await addAssistant(it.headCoach, it.team, await it.site.member())).id },
    }),
  ],
  'POST /api/teams/:id/hand-over': [
    headCoach(200),
    (it) => ({ body: { userId: it.assistant.id } }),
  ],

  'GET /api/teams/:id/seasons': [staff(200)],
  'POST /api/teams/:id/seasons': [headCoach(201), sending(SCHEDULE)],
  'GET /api/teams/:id/seasons/:seasonId': [staff(200), inSeason()],
  'DELETE /api/teams/:id/seasons/:seasonId': [headCoach(204), inSeason()],
  'PATCH /api/teams/:id/seasons/:seasonId/weeks/:number': [
    headCoach(200),
    inSeason({ category: 'Passing' }),
  ],
  'POST /api/teams/:id/seasons/:seasonId/practices': [
    headCoach(201),
    inSeason({ date: '2040-03-10', time: '10:00', minutes: 60 }),
  ],
  'PATCH /api/teams/:id/practices/:practiceId': [headCoach(200), inSeason({ isCancelled: true })],

  'GET /api/teams/:id/practices/:practiceId': [staff(200), inSeason()],
  'POST /api/teams/:id/practices/:practiceId/attendance': [
    staff(200),
    (it) => inSeason({ marks: [{ playerId: it.team.players[0].id, isPresent: true, at }] })(it),
  ],
  'POST /api/teams/:id/practices/:practiceId/ratings': [
    staff(200),
    inSeason({ ratings: [{ drillId: 'passing-triangle', rating: 'worked', at }] }),
  ],
  'GET /api/teams/:id/seasons/:seasonId/attendance': [staff(200), inSeason()],
  'POST /api/teams/:id/seasons/:seasonId/pdf': [staff(200), inSeason()],
  'GET /api/teams/:id/never-again': [staff(200)],
  'DELETE /api/teams/:id/never-again/:drillId': [
    headCoach(204),
    () => ({ params: { drillId: 'passing-triangle' } }),
  ],
  'GET /api/teams/:id/calendar': [staff(200)],
  'PUT /api/teams/:id/calendar': [headCoach(200)],
  'DELETE /api/teams/:id/calendar': [headCoach(204)],

  'GET /api/teams/:id/matches': [staff(200)],
  'GET /api/teams/:id/matches/:matchId': [staff(200), inMatch()],
  'PUT /api/teams/:id/matches/:matchId': [staff(200), inMatch(() => MATCH)],
  'POST /api/teams/:id/matches/:matchId/events': [
    staff(200),
    inMatch(({ players }, { format }) => ({
      events: phone(format, players).tap(0, { type: 'here', playerId: players[0].id }),
    })),
  ],
  'DELETE /api/teams/:id/matches/:matchId': [headCoach(204), inMatch()],

  'GET /api/plans/:id': [staff(200), inPractice()],
  'GET /api/plans/:id/offline': [staff(200), inPractice()],
  'GET /api/plans/:id/calendar.ics': [staff(200), inPractice()],
  'POST /api/plans/:id/download': [staff(200), inPractice()],
  'POST /api/plans/:id/copy': [staff(201), inPractice()],
  'PUT /api/plans/:id': [headCoach(200), inPractice({ age: 9, players: 11, blocks: [] })],
  'POST /api/plans/:id/blocks': [headCoach(200), inPractice({ drillId: 'passing-triangle' })],
  'PUT /api/plans/:id/share': [headCoach(200), inPractice()],
  'DELETE /api/plans/:id/share': [headCoach(200), inPractice()],
  'DELETE /api/plans/:id': [headCoach(409), inPractice()],
};

/** The request of a row, for the team and members in the context. */
export async function teamRequest(route: string, context) {
  const [, prepare] = TEAM_ROUTES[route];
  const { params, body } = (await prepare?.(context)) ?? {};
  const values = { id: context.team.id, ...params };
  return { path: route.split(' ')[1].replace(/:(\w+)/g, (_, name) => values[name]), body };
}
