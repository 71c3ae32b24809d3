import type { PlanSummary } from '../api';
import { describeSquad, describeWhen, today } from '../words';

/** The next practice first, then those without a date, then the past from the latest back. */
export function groupPlans(plans: PlanSummary[]): { name: string; plans: PlanSummary[] }[] {
  const start = ({ date, time }: PlanSummary): string => `${date ?? ''} ${time ?? ''}`;
  const dated = plans.filter(({ date }) => date).sort((a, b) => start(a).localeCompare(start(b)));
  const isPast = ({ date }: PlanSummary): boolean => (date ?? '') < today();
  return [
    { name: 'Upcoming', plans: dated.filter((plan) => !isPast(plan)) },
    { name: 'No date yet', plans: plans.filter(({ date }) => !date) },
    { name: 'Past', plans: dated.filter(isPast).reverse() },
  ].filter((group) => group.plans.length > 0);
}

export function describePlan(plan: PlanSummary): string {
  return [describeWhen(plan), `${plan.minutes} min`, describeSquad(plan)]
    .filter(Boolean)
    .join(' · ');
}
