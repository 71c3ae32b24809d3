export const TRENDS = ['hot', 'rising', 'declining', 'steady'] as const;
export type Trend = (typeof TRENDS)[number];

const HOT_DOWNLOADS = 10;
// In percent, so that a count exactly on a threshold is compared in whole numbers.
const RISING_ABOVE = 120;
const DECLINING_BELOW = 80;

export function classifyTrend(last7Days: number, previous7Days: number): Trend {
  if (last7Days >= HOT_DOWNLOADS) return 'hot';
  if (last7Days * 100 > previous7Days * RISING_ABOVE) return 'rising';
  if (last7Days * 100 < previous7Days * DECLINING_BELOW) return 'declining';
  return 'steady';
}
