// How a plan reads on paper and in a calendar.
import { countOf } from '../../../shared/format/count-of';
import type { Units } from '../../../shared/format/units';
import { WATER_BREAK_MINUTES } from '../../../shared/planning/minutes';
import type { BlockOutline } from '../../../shared/planning/outline';
import {
  describeBlockArea,
  describeSpace,
  describeSquad,
  subjectOf,
} from '../../../shared/planning/plan-words';
import { findProblem } from '../../../shared/planning/problems';
import type { Kit } from '../../../shared/planning/terms';
import type { Block, PlanDetails } from './plan';

export type WrittenBlock = Pick<Block, 'title' | 'phase' | 'minutes' | 'notes'> & BlockOutline;

/** A plan with nothing of its drills but their titles, so it can hold no locked part. */
export interface WrittenPlan extends PlanDetails {
  minutes: number;
  kit: Kit;
  uncounted: string[];
  blocks: WrittenBlock[];
}

/** Its text is a locked part of the drill, so it is null for a reader who may not see that. */
export type Variation = Pick<Block, 'variation'> & { variationText: string | null };

const pad = (number: number): string => String(number).padStart(2, '0');

/** The time of day so many minutes into the practice, or else the time since its start. */
export function clockAt({ time }: Pick<PlanDetails, 'time'>, minutes: number): string {
  const [hour = 0, minute = 0] = time?.split(':').map(Number) ?? [];
  const total = hour * 60 + minute + minutes;
  const hours = Math.floor(total / 60);
  return `${time ? pad(hours % 24) : hours}:${pad(total % 60)}`;
}

export function describePractice(plan: WrittenPlan, units: Units): string {
  const { minutes, space, title } = plan;
  const subject = subjectOf(plan);
  return [
    describeSquad(plan),
    countOf(minutes, 'minute'),
    subject !== title && subject,
    space && describeSpace(space, units),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** The aim, what to look for and what to say. Empty for a plan without a problem. */
export function guideOf(plan: WrittenPlan): [label: string, text: string][] {
  const problem = findProblem(plan.problem);
  if (!problem) return [];
  return [
    ['Aim', problem.aim],
    ['Look for', problem.lookFor.join(' ')],
    ['Say', problem.say.map((words) => `“${words}”`).join(' ')],
  ];
}

/** A block's area, and what differs from its drill as written. */
export function describeGround(block: WrittenBlock, units: Units): string {
  const area = describeBlockArea(block, units);
  return [...(area ? [`Area: ${area}.`] : []), ...block.adaptations].join(' ');
}

export function describeVariation({ variation, variationText }: Variation): string {
  if (variation === 0) return '';
  const name = `${variation > 0 ? 'Progression' : 'Regression'} ${Math.abs(variation)}`;
  return variationText ? `${name}: ${variationText}` : `${name}.`;
}

export function describeWaterBreak(plan: WrittenPlan, block: WrittenBlock): string {
  if (block.waterBreakAt === null) return '';
  const start = clockAt(plan, block.startsAt + block.waterBreakAt);
  return `Water break at ${start} (${WATER_BREAK_MINUTES} min).`;
}
