import { readFileSync } from 'node:fs';
import { RequestMethod } from '@nestjs/common';
import { ModulesContainer } from '@nestjs/core';
import { AUDITED } from '../../src/platform/audit/audited';
import { ACCESS } from '../../src/platform/http/access';
import { useSite } from '../support/site';
import { addAssistant, saveTeam } from '../support/teams';
import { ROUTES } from './access-table';
import { TEAM_ROLES, TEAM_ROUTES, teamRequest } from './access-table/one-team';

const site = useSite();
const ROLES = ['guest', 'free', 'pro', 'admin'] as const;

let fixtures;

beforeAll(async () => {
  const pdf = await site.upload('pdf', readFileSync('test/fixtures/card.pdf'));
  const { video } = (await site.guest.get('/api/drills/passing-triangle')).body;
  fixtures = { pdf, video };
});

async function newCaller(role: (typeof ROLES)[number]) {
  if (role === 'guest') return { client: site.browser(), email: 'guest@example.com' };
  if (role === 'admin') return site.adminMember();
  return role === 'pro' ? site.proMember() : site.member();
}

const regulars = {};

/** A fresh account wherever the route, or its preparation, may change or sign out its caller. */
async function callerAs(role: (typeof ROLES)[number], route: string) {
  const [, prepare] = ROUTES[route];
  const leavesCallerAlone = route.includes(' /api/admin/') || (route.startsWith('GET') && !prepare);
  return leavesCallerAlone ? (regulars[role] ??= await newCaller(role)) : newCaller(role);
}

it('has every route of the server in the table', () => {
  const served = site.app
    .getHttpAdapter()
    .getInstance()
    .router.stack.flatMap(({ route }) =>
      Object.keys(route?.methods ?? {}).map((method) => `${method.toUpperCase()} ${route.path}`),
    );
  expect(served.sort()).toEqual(Object.keys({ ...ROUTES, ...TEAM_ROUTES }).sort());
});

it('writes every change that an admin can make to the audit log', () => {
  const unaudited = [...site.app.get(ModulesContainer).values()]
    .flatMap((module) => [...module.controllers.keys()])
    .flatMap(({ name, prototype }) =>
      Object.getOwnPropertyNames(prototype)
        .filter((method) => {
          const about = (key: string) => Reflect.getMetadata(key, prototype[method]);
          return (
            about(ACCESS) === 'admin' && about('method') !== RequestMethod.GET && !about(AUDITED)
          );
        })
        .map((method) => `${name}.${method}`),
    );
  expect(unaudited.sort()).toEqual([
    'ClipsController.plan',
    'DrillFilesController.match',
    // The editor saves a draft at every pause in typing.
    'LettersController.edit',
    'LettersController.preview',
    'TemplatesController.preview',
    // An upload is logged once, when it is finished.
    'TransfersController.append',
    'TransfersController.begin',
    'TransfersController.cancel',
    'TransfersController.offset',
  ]);
});

it.each(Object.entries(ROUTES))(
  '%s answers each role as the table says',
  async (route, [expected, prepare]) => {
    const [method, pattern] = route.split(' ');
    const statuses = [];
    for (const role of ROLES) {
      const caller = await callerAs(role, route);
      const {
        path = pattern,
        body,
        file,
        headers = {},
      } = (await prepare?.({ site, caller, ...fixtures })) ?? {};
      const request = caller.client[method.toLowerCase()](path).set(headers);
      // Otherwise a refusal closes the connection while the file is still being sent.
      if (file) request.set('Connection', 'keep-alive');
      statuses.push((await (file ? request.attach('file', file) : request.send(body))).status);
    }
    expect(statuses).toEqual(expected);
  },
);

describe('about a team', () => {
  let callers;

  beforeAll(async () => {
    callers = {
      guest: await newCaller('guest'),
      admin: await site.adminMember(),
      stranger: await site.proMember(),
      formerAssistant: await site.member(),
      assistant: await site.member(),
      headCoach: await site.proMember(),
    };
    // Being head coach of one team gives no right to another.
    await saveTeam(callers.stranger.client);
  });

  it.each(Object.entries(TEAM_ROUTES))(
    '%s answers staff and strangers as the table says',
    async (route, [expected]) => {
      const { headCoach, assistant, formerAssistant } = callers;
      const team = await saveTeam(headCoach.client);
      await addAssistant(headCoach, team, assistant);
      await addAssistant(headCoach, team, formerAssistant);
      await headCoach.client
        .delete(`/api/teams/${team.id}/assistants/${formerAssistant.id}`)
        .expect(204);

      const { path, body } = await teamRequest(route, { site, team, ...callers });
      const [method] = route.split(' ');
      const statuses = [];
      for (const role of TEAM_ROLES)
        statuses.push((await callers[role].client[method.toLowerCase()](path).send(body)).status);
      await site.sql('delete from teams where id = $1', [team.id]);
      expect(statuses).toEqual(expected);
    },
  );
});
