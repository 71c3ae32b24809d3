import { admins, at, type Row, sending } from './rows';

export const ADMIN_IMPORTS_ROUTES: Record<string, Row> = {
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
};
