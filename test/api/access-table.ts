// Every route, with the status that a guest, a Free member, a Pro member and an admin each get.
// The routes that reach one team are in team-access-table.ts.
import { randomUUID } from 'node:crypto';
import { SANDBOX_PRICES } from '../../src/modules/membership';
import { diagramOf } from '../support/diagrams';
import { THREE_A_SIDE } from '../support/rotations';
import { PASSWORD } from '../support/site';
import { invite, saveTeam, TEAM } from '../support/teams';
import {
  beginTransfer,
  fakeVideo,
  patchHeaders,
  sendPart,
  TRANSFERS,
  TUS,
} from '../support/transfers';

type Request = { path?: string; body?: object; file?: string; headers?: object };
type Row = [statuses: number[], prepare?: (context) => Request | Promise<Request>];

const anyone = (status: number) => [status, status, status, status];
const members = (status: number) => [401, status, status, status];
const pros = (status: number) => [401, 403, status, status];
const admins = (status: number) => [401, 403, 403, status];

const at = (path: string, body?: object) => () => ({ path, body });
const sending = (body: object) => () => ({ body });

const forMember =
  (suffix: string, body?: object) =>
  async ({ site }) => ({
    path: `/api/admin/users/${(await site.member()).id}${suffix}`,
    body,
  });

const inCollection =
  (suffix: string, body?: object) =>
  async ({ site, caller }) => {
    const id = randomUUID();
    if (caller.id)
      await site.sql(`insert into collections values ($1, $2, 'Mine', now())`, [id, caller.id]);
    return { path: `/api/collections/${id}${suffix}`, body };
  };

/** A Free member's is one that they made while they had Pro. */
const ofOwnDrill =
  (suffix: string, body?: object) =>
  async ({ site, caller }) => {
    const { id } = (await site.admin.post('/api/my/drills').send({ title: 'Mine' })).body;
    if (caller.id)
      await site.sql('update own_drills set created_by = $2 where id = $1', [id, caller.id]);
    return { path: `/api/my/drills/${id}${suffix}`, body };
  };

const ofVideo =
  (suffix: string, body?: object) =>
  ({ video }) => ({ path: `/api/admin/videos/${video.split('/').at(-1)}${suffix}`, body });

const ofTransfer =
  (headers: object) =>
  async ({ site }) => ({ path: await beginTransfer(site.admin, 100), headers });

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

async function ownDrill({ site }) {
  const { id } = await site.addDrill();
  return { path: `/api/admin/drills/${id}`, body: { id, title: 'Changed' } };
}

const letter = { subject: 'News', body: 'Some words.', segment: 'all' };
const ofLetter =
  (suffix: string, body?: object) =>
  async ({ site }) => {
    const { id } = (await site.admin.post('/api/admin/letters').send(letter)).body;
    return { path: `/api/admin/letters/${id}${suffix}`, body };
  };

const newAccount = { email: 'new@example.com', password: PASSWORD, fullName: 'New Member' };
const words = { subject: 'Hello', body: 'Some words.', button: 'Open' };
const deadToken = { token: 'not-a-token' };

export const ROUTES: Record<string, Row> = {
  'GET /api/health': [anyone(200)],
  'GET /api/health/arrival': [anyone(200)],
  'GET /api/openapi.json': [anyone(200)],
  'GET /api/site': [anyone(200)],
  'GET /manifest.webmanifest': [anyone(200)],
  'GET /service-worker.js': [anyone(200)],
  'GET /robots.txt': [anyone(200)],
  'GET /sitemap.xml': [anyone(200)],
  'GET /{*path}': [anyone(200), at('/drills')],
  'GET /static/{*any}': [anyone(200), at('/static/icon.svg')],

  'GET /api/topics/:id': [anyone(200), at('/api/topics/passing-u10')],
  'GET /api/admin/topics': [admins(200)],
  'PUT /api/admin/topics/:id/intro': [
    admins(200),
    at('/api/admin/topics/passing/intro', { intro: 'Pass and move.' }),
  ],
  'DELETE /api/admin/topics/:id/intro': [admins(200), at('/api/admin/topics/passing/intro')],

  'GET /api/auth/session': [anyone(200)],
  'POST /api/auth/sign-up': [anyone(202), sending(newAccount)],
  'POST /api/auth/verify-email': [anyone(400), sending(deadToken)],
  'POST /api/auth/resend-verification': [
    anyone(204),
    sending({ email: 'x@example.com', password: PASSWORD }),
  ],
  'POST /api/auth/check-link': [anyone(200), sending({ ...deadToken, purpose: 'reset' })],
  'POST /api/auth/setup': [anyone(400), sending({ ...newAccount, ...deadToken })],
  'POST /api/auth/sign-in': [
    members(200),
    ({ caller }) => ({ body: { email: caller.email, password: PASSWORD } }),
  ],
  'POST /api/auth/refresh': [members(200)],
  'POST /api/auth/sign-out': [anyone(204)],
  'POST /api/auth/sign-out-everywhere': [members(204)],
  'POST /api/auth/forgot-password': [anyone(204), sending({ email: 'x@example.com' })],
  'POST /api/auth/reset-password': [anyone(400), sending({ ...deadToken, password: PASSWORD })],
  'POST /api/auth/change-password': [
    members(204),
    sending({ currentPassword: PASSWORD, newPassword: 'another one' }),
  ],
  'POST /api/auth/confirm-email-change': [anyone(400), sending(deadToken)],

  'PATCH /api/account/profile': [members(200), sending({ fullName: 'Renamed' })],
  'PUT /api/account/units': [members(200), sending({ units: 'yards' })],
  'POST /api/account/email': [
    members(204),
    sending({ email: 'moved@example.com', password: PASSWORD }),
  ],
  'GET /api/account/email': [members(200)],
  'DELETE /api/account/email': [members(204)],
  'GET /api/account/devices': [members(200)],
  'DELETE /api/account/devices/:id': [members(204), at(`/api/account/devices/${randomUUID()}`)],
  'GET /api/account/two-factor': [members(200)],
  'POST /api/account/two-factor': [members(200), sending({ password: PASSWORD })],
  // These callers have no second factor. two-factor.test.ts has those who do.
  'POST /api/account/two-factor/confirm': [members(409), sending({ code: '123456' })],
  'POST /api/account/two-factor/recovery-codes': [members(409), sending({ password: PASSWORD })],
  'POST /api/account/two-factor/recovery-codes/saved': [members(409)],
  'POST /api/account/two-factor/disable': [
    members(409),
    sending({ password: PASSWORD, code: '123456' }),
  ],
  'GET /api/account/export': [members(200)],
  'POST /api/account/delete': [members(204), sending({ password: PASSWORD })],

  'GET /api/library': [anyone(200)],
  'GET /api/drills': [anyone(200)],
  'GET /api/drills/:id': [anyone(200), at('/api/drills/finishing-on-the-move')],
  'GET /api/drills/:id/related': [anyone(200), at('/api/drills/passing-triangle/related')],
  'GET /api/drills/:id/playback': [anyone(200), at('/api/drills/passing-triangle/playback')],
  'GET /media/diagram/:name': [
    anyone(200),
    async ({ site }) => ({ path: (await site.addDrill({ diagram: diagramOf() })).thumbnail }),
  ],
  'GET /media/video/:name': [anyone(200), ({ video }) => ({ path: video })],
  'GET /media/clip/:name': [anyone(404), at('/media/clip/none.mp4')],
  'GET /media/poster/:name': [anyone(404), at('/media/poster/none.jpg')],
  'GET /media/:kind/:name': [anyone(404), at('/media/thumbnail/none.jpg')],
  'POST /api/drills/:id/download': [pros(200), at('/api/drills/finishing-on-the-move/download')],
  'GET /api/downloads/repeatable': [members(200)],
  'GET /api/downloads/allowance': [members(200)],
  'GET /api/files': [
    anyone(200),
    async ({ site }) => ({
      path: (await site.admin.post('/api/drills/passing-triangle/download')).body.url,
    }),
  ],

  'GET /api/my/drills': [members(200)],
  'GET /api/my/drills/deleted': [members(200)],
  'POST /api/my/drills': [pros(201), sending({ title: 'Mine' })],
  'PUT /api/my/drills/:id': [pros(200), ofOwnDrill('', { title: 'Renamed' })],
  'DELETE /api/my/drills/:id': [members(204), ofOwnDrill('')],
  'POST /api/my/drills/:id/restore': [members(200), ofOwnDrill('/restore')],
  'GET /api/my/drills/:id/plans': [members(200), ofOwnDrill('/plans')],
  'GET /api/favorites': [members(200)],
  'GET /api/favorites/offline': [members(200)],
  'GET /api/favorites/ids': [members(200)],
  'POST /api/favorites/merge': [members(200), sending({ ids: ['passing-triangle'] })],
  'PUT /api/favorites/:id': [members(204), at('/api/favorites/passing-triangle')],
  'DELETE /api/favorites/:id': [members(204), at('/api/favorites/passing-triangle')],
  'GET /api/collections': [members(200)],
  'POST /api/collections': [pros(201), sending({ name: 'Warm-ups' })],
  'PATCH /api/collections/:id': [pros(204), inCollection('', { name: 'Renamed' })],
  'DELETE /api/collections/:id': [members(204), inCollection('')],
  'PUT /api/collections/:id/drills/:drillId': [pros(204), inCollection('/drills/passing-triangle')],
  'DELETE /api/collections/:id/drills/:drillId': [
    members(204),
    inCollection('/drills/passing-triangle'),
  ],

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

  'GET /api/membership': [members(200)],
  'POST /api/membership/refresh': [members(200)],
  'POST /api/membership/checkout': [[401, 200, 409, 200]],
  'POST /api/membership/portal': [members(409)],
  'PUT /api/membership/cancellation-reason': [members(404), sending({})],
  'POST /api/webhooks/stripe': [anyone(400), sending({})],

  'GET /api/mail/preferences': [members(200)],
  'PUT /api/mail/preferences': [members(200), sending({ weeklyDigest: true })],
  'GET /api/mail/practice-reminders': [members(200)],
  'PUT /api/mail/practice-reminders': [members(200), sending({ isOn: true })],
  'GET /api/mail/news': [members(200)],
  'PUT /api/mail/news': [members(200), sending({ isOn: false })],
  'GET /api/mail/unsubscribe': [anyone(302), at('/api/mail/unsubscribe?token=x')],
  'POST /api/mail/unsubscribe': [anyone(400), at('/api/mail/unsubscribe?token=x')],
  'GET /api/mail/welcome': [members(200)],

  'POST /api/admin/drills': [admins(201), () => ({ body: { id: randomUUID(), title: 'New' } })],
  'PUT /api/admin/drills/:id': [admins(200), ownDrill],
  'DELETE /api/admin/drills/:id': [admins(204), ownDrill],
  'GET /api/admin/drill-use': [admins(200)],
  'GET /api/admin/similar-titles': [admins(200), at('/api/admin/similar-titles?title=Rondo')],
  'GET /api/admin/tags': [admins(200)],
  'GET /api/admin/starter-library': [admins(200)],
  // Removal comes first, because the rows below need the samples.
  'DELETE /api/admin/starter-library': [admins(200)],
  'POST /api/admin/starter-library': [admins(200)],
  'POST /api/admin/uploads': [
    admins(201),
    () => ({
      path: '/api/admin/uploads?kind=pdf',
      file: 'test/fixtures/card.pdf',
    }),
  ],
  'POST /api/admin/uploads/resumable': [
    admins(201),
    () => ({ path: TRANSFERS, headers: { ...TUS, 'Upload-Length': '100' } }),
  ],
  'HEAD /api/admin/uploads/resumable/:id': [admins(200), ofTransfer(TUS)],
  'PATCH /api/admin/uploads/resumable/:id': [admins(204), ofTransfer(patchHeaders(0))],
  'DELETE /api/admin/uploads/resumable/:id': [admins(204), ofTransfer(TUS)],
  'POST /api/admin/uploads/resumable/:id/finish': [
    admins(200),
    async ({ site }) => {
      const path = await beginTransfer(site.admin, 100);
      await sendPart(site.admin, path, 0, fakeVideo(100)).expect(204);
      return { path: `${path}/finish` };
    },
  ],
  'GET /api/admin/uploads': [admins(200), ({ pdf }) => ({ path: `/api/admin/uploads?key=${pdf}` })],
  'GET /api/admin/former-files': [admins(200)],
  'POST /api/admin/former-files/:id/bring-back': [
    admins(404),
    at(`/api/admin/former-files/${randomUUID()}/bring-back`),
  ],
  'GET /api/admin/synonyms': [admins(200)],
  'PUT /api/admin/synonyms': [
    admins(200),
    () => ({ body: { words: 'pinging', meaning: 'passing' } }),
  ],
  'DELETE /api/admin/synonyms/:id': [admins(404), at(`/api/admin/synonyms/${randomUUID()}`)],
  'GET /api/admin/videos': [admins(200)],
  'GET /api/admin/videos/:name': [admins(200), ofVideo('')],
  'PUT /api/admin/videos/:name/edits': [
    admins(200),
    ofVideo('/edits', { start: 0, end: null, isMuted: false, posterAt: null }),
  ],
  'PUT /api/admin/videos/:name/captions': [
    admins(200),
    ofVideo('/captions', { fileName: 'en.vtt', text: 'WEBVTT\n\n00:00.000 --> 00:01.000\nPass' }),
  ],
  'DELETE /api/admin/videos/:name/captions': [admins(200), ofVideo('/captions')],
  'POST /api/admin/videos/:name/retry': [admins(200), ofVideo('/retry')],
  'GET /api/admin/videos/:name/original': [admins(200), ofVideo('/original')],
  'GET /api/admin/videos/:name/files/:file': [admins(404), ofVideo('/files/none.mp4')],

  'GET /api/admin/drills': [admins(200)],
  'POST /api/admin/drills/bulk': [
    admins(200),
    sending({ ids: ['passing-triangle'], action: 'publish' }),
  ],

  'GET /api/admin/users/:id': [admins(200), forMember('')],
  'DELETE /api/admin/users/:id': [admins(204), forMember('')],
  'PUT /api/admin/users/:id/role': [admins(200), forMember('/role', { role: 'member' })],
  'GET /api/admin/users/:id/two-factor': [admins(200), forMember('/two-factor')],
  'DELETE /api/admin/users/:id/two-factor': [admins(204), forMember('/two-factor')],
  'POST /api/admin/users/:id/resend-verification': [
    admins(204),
    async ({ site }) => {
      const { id } = await site.member();
      await site.sql('update users set email_verified_at = null where id = $1', [id]);
      return { path: `/api/admin/users/${id}/resend-verification` };
    },
  ],
  'GET /api/admin/users/:id/downloads': [admins(200), forMember('/downloads')],
  'DELETE /api/admin/users/:id/subscriptions/:subscriptionId': [
    admins(404),
    forMember('/subscriptions/sub_none'),
  ],
  'POST /api/admin/users/:id/sync': [admins(200), forMember('/sync')],
  'POST /api/admin/users/:id/end-pro': [admins(200), forMember('/end-pro')],
  'POST /api/admin/users/:id/mail': [admins(204), forMember('/mail', words)],

  'GET /api/admin/letters': [admins(200)],
  'POST /api/admin/letters': [admins(201), sending(letter)],
  'GET /api/admin/letters/audience': [admins(200), at('/api/admin/letters/audience?segment=all')],
  'GET /api/admin/letters/pace': [admins(200)],
  'PUT /api/admin/letters/pace': [admins(200), sending({ perHour: 500 })],
  'POST /api/admin/letters/preview': [admins(200), sending({ subject: 'News', body: 'Words.' })],
  'POST /api/admin/letters/test': [admins(204), sending({ subject: 'News', body: 'Words.' })],
  'GET /api/admin/letters/:id': [admins(200), ofLetter('')],
  'PUT /api/admin/letters/:id': [admins(200), ofLetter('', { ...letter, version: 1 })],
  'DELETE /api/admin/letters/:id': [admins(204), ofLetter('')],
  'POST /api/admin/letters/:id/send': [admins(409), ofLetter('/send', { version: 2 })],
  'POST /api/admin/letters/:id/schedule': [
    admins(200),
    ofLetter('/schedule', { version: 1, sendAt: '2999-01-01T09:00:00Z' }),
  ],
  'POST /api/admin/letters/:id/unschedule': [admins(200), ofLetter('/unschedule')],
  'POST /api/admin/letters/:id/stop': [admins(409), ofLetter('/stop')],
  'POST /api/admin/letters/:id/resume': [admins(409), ofLetter('/resume')],
  'GET /api/admin/letters/:id/recipients': [admins(200), ofLetter('/recipients?status=sent')],

  'GET /api/admin/mail/stats': [admins(200)],
  'GET /api/admin/mail/log': [admins(200)],
  'POST /api/admin/mail/log/:id/retry': [
    admins(404),
    at(`/api/admin/mail/log/${randomUUID()}/retry`),
  ],
  'POST /api/admin/mail/log/:id/dismiss': [
    admins(404),
    at(`/api/admin/mail/log/${randomUUID()}/dismiss`),
  ],
  'GET /api/admin/mail/log/:id': [admins(404), at(`/api/admin/mail/log/${randomUUID()}`)],
  'POST /api/admin/mail/failed/retry': [admins(200)],
  'POST /api/admin/mail/failed/dismiss': [admins(200)],
  'GET /api/admin/mail/health': [admins(200)],
  'GET /api/admin/mail/templates': [admins(200)],
  'PUT /api/admin/mail/templates/:kind': [
    admins(200),
    at('/api/admin/mail/templates/digest', words),
  ],
  'DELETE /api/admin/mail/templates/:kind': [admins(200), at('/api/admin/mail/templates/digest')],
  'POST /api/admin/mail/templates/:kind/preview': [
    admins(200),
    at('/api/admin/mail/templates/digest/preview', words),
  ],
  'POST /api/admin/mail/templates/:kind/test': [
    admins(204),
    at('/api/admin/mail/templates/digest/test', words),
  ],

  'GET /api/admin/audit': [admins(200)],
  'GET /api/admin/system': [admins(200)],
  'PUT /api/admin/branding/:image': [
    admins(204),
    () => ({ path: '/api/admin/branding/logo', file: 'web/public/static/hero.jpg' }),
  ],
  'DELETE /api/admin/branding/:image': [admins(204), at('/api/admin/branding/hero')],
  'GET /api/site/images/:name': [anyone(404), at('/api/site/images/missing.png')],
  'GET /api/site/pages/:name': [anyone(404), at('/api/site/pages/terms')],
  'POST /api/admin/settings/reset': [admins(200)],
  'GET /api/admin/settings': [admins(200)],
  'PATCH /api/admin/settings': [admins(200), sending({ timeZone: 'UTC' })],

  'GET /api/admin/analytics/overview': [admins(200)],
  'GET /api/admin/analytics/growth': [admins(200)],
  'GET /api/admin/analytics/revenue': [admins(200)],
  'GET /api/admin/analytics/drills': [admins(200)],
  'GET /api/admin/analytics/ratings': [admins(200)],
  'GET /api/admin/analytics/downloads': [admins(200)],
  'GET /api/admin/analytics/activity': [admins(200)],
  'GET /api/admin/analytics/insights': [admins(200)],
  'GET /api/admin/analytics/funnel': [admins(200)],
  'GET /api/admin/analytics/sources': [admins(200)],
  'GET /api/admin/analytics/upgrades': [admins(200)],
  'GET /api/admin/analytics/retention': [admins(200)],
  'GET /api/admin/users': [admins(200)],
  'GET /api/admin/exports/users.csv': [admins(200)],
  'GET /api/admin/exports/drill-stats.csv': [admins(200)],

  'GET /api/admin/prices': [admins(200)],
  'POST /api/admin/prices': [admins(200), sending({ id: SANDBOX_PRICES.month })],
  'GET /api/admin/exports/drills.csv': [admins(200)],
  'GET /api/admin/imports/drill-template.csv': [admins(200)],
  'GET /api/admin/clips': [admins(200)],
  'POST /api/admin/clips/plan': [
    admins(200),
    sending({ files: [{ path: 'u8/rondo.mov', bytes: 9, fingerprint: 'a' }] }),
  ],
  'POST /api/admin/clips': [
    admins(200),
    ({ video }) => ({ body: { key: video, path: 'rondo.mov', drills: [] } }),
  ],
  'POST /api/admin/clips/:id/reviewed': [
    admins(204),
    at('/api/admin/clips/passing-triangle/reviewed'),
  ],
  'GET /api/admin/imports/files': [admins(200)],
  'POST /api/admin/imports/files/match': [admins(200), sending({ names: ['card.pdf'] })],
  'POST /api/admin/imports/files': [
    admins(200),
    async ({ site }) => {
      await site.admin.post('/api/admin/drills').send({ id: 'card', title: 'Card' });
      return { file: 'test/fixtures/card.pdf' };
    },
  ],
  'POST /api/admin/imports/:kind': [
    admins(200),
    () => ({
      path: '/api/admin/imports/drills?dryRun=true',
      file: 'test/fixtures/owner-sheet.csv',
    }),
  ],

  'POST /api/admin/subscriptions/sync': [admins(200)],
  'GET /api/admin/cancellations': [admins(200)],
  'GET /api/admin/users/:id/membership': [admins(200), forMember('/membership')],
  'PUT /api/admin/users/:id/gift': [admins(200), forMember('/gift', {})],
  'DELETE /api/admin/users/:id/gift': [admins(200), forMember('/gift')],

  'POST /api/admin/mail/welcome': [
    admins(204),
    async ({ site }) => ({ body: { email: (await site.proMember()).email } }),
  ],
};
