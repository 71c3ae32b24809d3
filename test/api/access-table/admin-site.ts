import { admins, at, type Row, sending } from './rows';

export const ADMIN_SITE_ROUTES: Record<string, Row> = {
  'GET /api/admin/system': [admins(200)],
  'PUT /api/admin/branding/:image': [
    admins(204),
    () => ({ path: '/api/admin/branding/logo', file: 'web/public/static/hero.jpg' }),
  ],
  'DELETE /api/admin/branding/:image': [admins(204), at('/api/admin/branding/hero')],
  'POST /api/admin/settings/reset': [admins(200)],
  'GET /api/admin/settings': [admins(200)],
  'PATCH /api/admin/settings': [admins(200), sending({ timeZone: 'UTC' })],
};
