import { randomUUID } from 'node:crypto';
import { PASSWORD } from '../../support/site';
import { anyone, at, deadToken, members, type Row, sending } from './rows';

const newAccount = { email: 'new@example.com', password: PASSWORD, fullName: 'New Member' };

export const ACCOUNT_ROUTES: Record<string, Row> = {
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
};
