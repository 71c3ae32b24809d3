import type { UseQueryOptions } from '@tanstack/react-query';
import { api, unwrap, type Schemas } from '@/api/client';
import { LIVE_STATS } from '../shared/queries';

export type Member = Schemas['User'];
export type MembershipDetails = Schemas['MembershipDetails'];

export const MAILS_PER_PAGE = 10;

/** The options of a call about one member. */
export function memberParams(id: string): { params: { path: { id: string } } } {
  return { params: { path: { id } } };
}

function memberData<Data>(
  id: string,
  part: string,
  queryFn: () => Promise<Data>,
): UseQueryOptions<Data> {
  return { queryKey: ['admin', 'member', id, part], queryFn, ...LIVE_STATS };
}

export function memberQuery(id: string): UseQueryOptions<Member> {
  return memberData(id, 'account', () =>
    unwrap(api.GET('/api/admin/users/{id}', memberParams(id))),
  );
}

export function memberTwoFactorQuery(id: string): UseQueryOptions<Schemas['TwoFactorStatus']> {
  return memberData(id, 'two-factor', () =>
    unwrap(api.GET('/api/admin/users/{id}/two-factor', memberParams(id))),
  );
}

export function membershipDetailsQuery(id: string): UseQueryOptions<MembershipDetails> {
  return memberData(id, 'membership', () =>
    unwrap(api.GET('/api/admin/users/{id}/membership', memberParams(id))),
  );
}

export function memberDownloadsQuery(id: string): UseQueryOptions<Schemas['MemberDownloads']> {
  return memberData(id, 'downloads', () =>
    unwrap(api.GET('/api/admin/users/{id}/downloads', memberParams(id))),
  );
}

export function memberMailQuery(
  id: string,
  offset: number,
): UseQueryOptions<Schemas['MailLogPage']> {
  const query = { userId: id, limit: MAILS_PER_PAGE, offset };
  return memberData(id, `mail from ${offset}`, () =>
    unwrap(api.GET('/api/admin/mail/log', { params: { query } })),
  );
}
