import { randomUUID } from 'node:crypto';
import { admins, at, type Row, sending, words } from './rows';

const letter = { subject: 'News', body: 'Some words.', segment: 'all' };
const ofLetter =
  (suffix: string, body?: object) =>
  async ({ site }) => {
    const { id } = (await site.admin.post('/api/admin/letters').send(letter)).body;
    return { path: `/api/admin/letters/${id}${suffix}`, body };
  };

export const ADMIN_MAIL_ROUTES: Record<string, Row> = {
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

  'POST /api/admin/mail/welcome': [
    admins(204),
    async ({ site }) => ({ body: { email: (await site.proMember()).email } }),
  ],
};
