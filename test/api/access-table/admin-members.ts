import { SANDBOX_PRICES } from '../../../src/modules/membership';
import { admins, type Row, sending, words } from './rows';

const forMember =
  (suffix: string, body?: object) =>
  async ({ site }) => ({
    path: `/api/admin/users/${(await site.member()).id}${suffix}`,
    body,
  });

export const ADMIN_MEMBERS_ROUTES: Record<string, Row> = {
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
  'GET /api/admin/users': [admins(200)],

  'GET /api/admin/prices': [admins(200)],
  'POST /api/admin/prices': [admins(200), sending({ id: SANDBOX_PRICES.month })],

  'POST /api/admin/subscriptions/sync': [admins(200)],
  'GET /api/admin/users/:id/membership': [admins(200), forMember('/membership')],
  'PUT /api/admin/users/:id/gift': [admins(200), forMember('/gift', {})],
  'DELETE /api/admin/users/:id/gift': [admins(200), forMember('/gift')],
};
