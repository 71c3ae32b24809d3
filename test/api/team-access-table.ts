// Every route that reaches one team, with the status that each kind of caller gets. A row has a new
// team, which all its callers ask about in turn, the head coach last.
import { addAssistant, addPractice, invite } from '../support/teams';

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

const sending = (body: object) => () => ({ body });

const inPractice =
  (body?: object) =>
  async ({ site, team }) => ({ params: { id: await addPractice(site, team) }, body });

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
