import { randomUUID } from 'node:crypto';
import {
  beginTransfer,
  fakeVideo,
  patchHeaders,
  sendPart,
  TRANSFERS,
  TUS,
} from '../../support/transfers';
import { admins, at, type Row } from './rows';

const ofVideo =
  (suffix: string, body?: object) =>
  ({ video }) => ({ path: `/api/admin/videos/${video.split('/').at(-1)}${suffix}`, body });

const ofTransfer =
  (headers: object) =>
  async ({ site }) => ({ path: await beginTransfer(site.admin, 100), headers });

export const ADMIN_MEDIA_ROUTES: Record<string, Row> = {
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
};
