import { PLAN_LIMITS } from '@shared/planning/terms';
import { formatMoney } from '@shared/format/money';
import { LIMITS } from '@shared/input/limits';
import { TEAM_LIMITS } from '@shared/season/team';
import type { Schemas } from '@/api/client';

export const PRO_BENEFITS = [
  'Unlimited PDF downloads',
  'Access to all drills',
  `Whole seasons, for up to ${TEAM_LIMITS.proTeams} teams`,
  `Up to ${LIMITS.ownDrills} drills of your own, drawn or adapted`,
  `${TEAM_LIMITS.assistants} assistant coaches for each team`,
  `Up to ${PLAN_LIMITS.plans.toLocaleString('en-US')} practice plans`,
  'Favorites in collections',
  'Support the project',
];

export function formatPrice({ amount, currency }: Schemas['Price']): string {
  return formatMoney(amount, currency);
}

/** What a year at once saves over twelve months, in whole percent, rounded down. */
export function yearlySaving({ monthly, yearly }: Schemas['Prices']): number {
  if (yearly?.currency !== monthly.currency || monthly.amount === 0) return 0;
  return Math.max(0, Math.floor(100 - (100 * yearly.amount) / (12 * monthly.amount)));
}
