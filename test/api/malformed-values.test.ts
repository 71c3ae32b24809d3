// Starts from the valid request that the access table has for each operation in the OpenAPI
// document, and spoils one thing at a time. For a longer search: FUZZ_CASES=30 FUZZ_SEED=7.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import fc from 'fast-check';
import { diagramOf } from '../support/diagrams';
import { malformedForms, type Place, Schemas, toJson, toUrlPart } from '../support/malformed';
import { THREE_A_SIDE } from '../support/rotations';
import { PASSWORD, useSite } from '../support/site';
import { saveTeam } from '../support/teams';
import { ROUTES as SITE_ROUTES } from './access-table';
import { TEAM_ROUTES, teamRequest } from './access-table/one-team';

const SEED = Number(process.env.FUZZ_SEED ?? 1);
/** For each field of each operation, and each role that the operation admits. */
const CASES = Number(process.env.FUZZ_CASES ?? 1);
/** Each role's column in the access table. */
const ROLES = { guest: 0, member: 2, admin: 3 };
const TURNED_AWAY = ['unauthenticated', 'forbidden', 'validation_failed', 'bad_request'];

const site = useSite();

interface Request {
  path: string;
  query: Record<string, string>;
  body?: unknown;
  form?: { type: string; body: Buffer };
  file?: string;
  headers?: Record<string, string>;
}
type Change = (valid: Request) => Request;

async function linkToken(email: string, path: string, body: object) {
  await site.guest.post(path).send({ email, ...body });
  return /#(?:token|reset)=(\S+)/.exec((await site.mailbox(email))[0].text)![1];
}

let newcomers = 0;

/** Where the table's request would not get far, or would destroy what later ones need. */
const FULLER = {
  'POST /api/auth/verify-email': async () => {
    const form = { password: PASSWORD, fullName: 'New' };
    const email = `new-${newcomers++}@example.com`;
    return { body: { token: await linkToken(email, '/api/auth/sign-up', form) } };
  },
  'POST /api/auth/reset-password': async () => {
    const token = await linkToken((await site.member()).email, '/api/auth/forgot-password', {});
    return { body: { token, password: PASSWORD } };
  },
  'POST /api/matches/rotation': () => ({ body: THREE_A_SIDE }),
  'POST /api/plans/suggest': () => ({ body: { age: 9, players: 8, minutes: 30 } }),
  'PUT /api/admin/drills/:id': async () => {
    const { id } = await site.addDrill();
    return { path: `/api/admin/drills/${id}`, body: { id, title: id, diagram: diagramOf() } };
  },
  'POST /api/admin/drills/bulk': async () => ({
    body: { ids: [(await site.addDrill()).id], action: 'publish' },
  }),
};

let otherCoach;
let assistant;

/** A team's route as a row of the site's table, in which every member is head coach of a new team. */
function asHeadCoach(route: string, statuses: number[]) {
  const prepare = async ({ caller }) => {
    const headCoach = caller.id ? caller : (otherCoach ??= await site.proMember());
    assistant ??= await site.member();
    await site.sql('delete from teams where head_coach_id in ($1, $2)', [
      headCoach.id,
      assistant.id,
    ]);
    const team = await saveTeam(headCoach.client);
    // Every accepted write is followed by a new team, and inviting and joining would triple its cost.
    await site.sql('insert into team_staff (team_id, user_id, joined_at) values ($1, $2, now())', [
      team.id,
      assistant.id,
    ]);
    return teamRequest(route, { site, team, headCoach, assistant });
  };
  return [[statuses[0], ...Array(3).fill(statuses.at(-1))], prepare];
}

const ROUTES = { ...SITE_ROUTES };
for (const [route, [statuses]] of Object.entries(TEAM_ROUTES))
  ROUTES[route] ??= asHeadCoach(route, statuses);

async function callerAs(role: string) {
  if (role === 'guest') return { client: site.guest, email: 'guest@example.com' };
  return role === 'admin' ? site.adminMember() : site.proMember();
}

function send(client, method: string, { path, query, body, form, file, headers = {} }: Request) {
  const search = Object.entries(query).map((pair) => pair.join('='));
  // Without keep-alive, a refusal closes the connection while a large body is still being sent.
  const request = client[method](`${path}?${search.join('&')}`).set('Connection', 'keep-alive');
  request.set(headers);
  if (form) {
    return request
      .set('Content-Type', form.type)
      .serialize((bytes) => bytes)
      .send(form.body);
  }
  if (file) return request.attach('file', file);
  return body === undefined ? request : request.type('json').send(toJson(body));
}

/** One source of changes for each parameter, field and form of an operation. */
function waysToSpoil(template: string, operation, valid: Request, schemas: Schemas, ids: string[]) {
  const at = (place: Place, change: (value: unknown, valid: Request) => Partial<Request>) =>
    schemas.values(place, ids).map((value): Change => (it) => ({ ...it, ...change(value, it) }));

  const ways = (operation.parameters ?? []).map(({ name, in: where, schema }) =>
    at({ path: [name], schema: schemas.resolve(schema) }, (value, { path, query }) => {
      if (where === 'query') {
        const parts = Array.isArray(value) ? value.slice(0, 3) : [value];
        return { query: { ...query, [name]: parts.map(toUrlPart).join(`&${name}=`) } };
      }
      const segments = path.split('/');
      const index = template.split('/').findIndex((it) => it.includes(`{${name}}`));
      return { path: segments.with(index, toUrlPart(value)).join('/') };
    }),
  );
  if (valid.file) {
    const forms = malformedForms(readFileSync(valid.file), basename(valid.file));
    return [
      ...ways,
      ...Array(5).fill(
        forms.map((form): Change => (it) => ({ ...it, form })),
      ),
    ];
  }
  const schema = operation.requestBody?.content['application/json']?.schema;
  for (const place of schema || valid.body ? schemas.places(schema, valid.body) : [])
    ways.push(
      at(place, (value, it) => ({ body: schemas.spoil(schema, it.body, place.path, value) })),
    );
  return ways;
}

it(
  'answers malformed values to every operation, from any role, without a fault of its own',
  async () => {
    const { paths, components } = (await site.guest.get('/api/openapi.json').expect(200)).body;
    const schemas = new Schemas(components.schemas);
    const operations = new Map(
      Object.entries(paths).flatMap(([template, methods]) =>
        Object.entries(methods as object).map(([method, operation]) => [
          `${method.toUpperCase()} ${template.replace(/\{(\w+)\}/g, ':$1')}`,
          { template, method, operation },
        ]),
      ),
    );
    const pdf = await site.upload('pdf', readFileSync('test/fixtures/card.pdf'));
    const ids = ['passing-triangle', 'finishing-on-the-move', (await site.member()).id, pdf];
    const callers = {};
    const unreached = new Set(operations.keys());
    const faults: string[] = [];
    let seed = SEED * 1_000_000;

    // Reads come last, so that they meet whatever odd values the writes have stored.
    const routes = Object.keys(ROUTES).filter((route) => operations.has(route));
    routes.sort((a, b) => Number(a.startsWith('GET')) - Number(b.startsWith('GET')));
    for (const route of routes) {
      const { template, method, operation } = operations.get(route)!;
      const [statuses, prepare] = ROUTES[route];
      const { video } = (await site.guest.get('/api/drills/passing-triangle')).body;

      for (const [role, column] of Object.entries(ROLES)) {
        const isAdmitted = ![401, 403].includes(statuses[column]);
        const newRequest = async (): Promise<Request> => {
          const caller = (callers[role] ??= await callerAs(role));
          const given = await (FULLER[route] ?? prepare)?.({ site, caller, pdf, video });
          const [path, search = ''] = (given?.path ?? template).split('?');
          const pairs = search.split('&').flatMap((it) => (it ? [it.split('=')] : []));
          return { ...given, path, query: Object.fromEntries(pairs) };
        };
        let valid = await newRequest();
        const attempt = async (change: Change) => {
          const request = change(valid);
          const logged = site.logged.length;
          const answer = await send(callers[role].client, method, request);
          if (answer.status >= 500) {
            const [cause] = site.logged.slice(logged).filter((it) => it.includes('"error"'));
            const sent = toJson({
              ...request,
              form: request.form?.body.toString('latin1', 0, 200),
            });
            faults.push(`${route} as ${role}: ${sent.slice(0, 600)} → ${cause?.slice(0, 600)}`);
          }
          if (answer.ok && method !== 'get' && request !== valid) await afterWrite();
          return answer;
        };
        // A write may have used up what it was aimed at, or ended its caller's sign-in.
        const afterWrite = async (isLast = false) => {
          if (/auth\/(sign-out|change)|account\/delete|users\/:id/.test(route))
            delete callers[role];
          if (!isLast) valid = await newRequest();
        };

        const ways = waysToSpoil(template, operation, valid, schemas, ids);
        const sources = isAdmitted || ways.length === 0 ? ways : [fc.oneof(...ways)];
        for (const source of sources)
          for (const change of fc.sample<Change>(source, { seed: seed++, numRuns: CASES }))
            await attempt(change);

        const { status, body } = await attempt((it) => it);
        const isMissed = status === 404 && statuses[column] !== 404;
        if (
          status === statuses[column] ? isAdmitted : !isMissed && !TURNED_AWAY.includes(body.code)
        )
          unreached.delete(route);
        if (isAdmitted) await afterWrite(true);
      }
      if (route === 'PATCH /api/admin/settings')
        await site.setSettings({ allowRegistration: true, requireEmailVerification: true });
    }

    await site.jobsDone();
    const failedJobs = site.logged.filter((line) => line.includes('A job failed'));
    expect({ faults, failedJobs, unreached: [...unreached] }).toEqual({
      faults: [],
      failedJobs: [],
      unreached: [],
    });
  },
  CASES * 300_000,
);
