import { queryOptions } from '@tanstack/react-query';
import { api, unwrap } from './client';
import { TWO_FACTOR_KEY } from './query-client';

/** The account page opens the set-up when it is reached with this. */
export const SET_UP_FRAGMENT = '#two-step';

export const twoFactorQuery = queryOptions({
  queryKey: TWO_FACTOR_KEY,
  queryFn: () => unwrap(api.GET('/api/account/two-factor')),
});
