import { queryOptions } from '@tanstack/react-query';
import { api, unwrap } from './client';

/** The account page opens the set-up when it is reached with this. */
export const SET_UP_FRAGMENT = '#two-step';

export const twoFactorQuery = queryOptions({
  queryKey: ['account', 'two-factor'],
  queryFn: () => unwrap(api.GET('/api/account/two-factor')),
});
