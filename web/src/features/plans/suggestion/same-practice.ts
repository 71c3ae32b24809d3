/** A plan that is older than this was saved on another occasion. */
const RECENT_MS = 60 * 60_000;

interface Practice {
  age: number;
  players: number;
  minutes: number;
  drillIds: string[];
}

/** Whether a plan is this practice, as another browser saved it a short while ago. */
export function isJustSavedAs(
  plan: Practice & { updatedAt: string },
  practice: Practice,
  now: number,
): boolean {
  return (
    plan.age === practice.age &&
    plan.players === practice.players &&
    plan.minutes === practice.minutes &&
    plan.drillIds.join() === practice.drillIds.join() &&
    // The device's clock may be behind the server's.
    Math.abs(now - Date.parse(plan.updatedAt)) < RECENT_MS
  );
}
