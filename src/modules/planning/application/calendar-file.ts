import type { DateTime } from 'ics';
import { after, DAY, MINUTE } from '../../../kernel/clock';
import { AppError } from '../../../kernel/errors';
import { icalendar } from '../../../kernel/icalendar';
import type { Units } from '../../../shared/format/units';
import { summarize } from '../../../shared/site/pages';
import { describeKit } from '../../../shared/planning/kit';
import {
  clockAt,
  describeGround,
  describePractice,
  describeWaterBreak,
  guideOf,
  type WrittenPlan,
} from '../domain/wording';

type DatedPlan = WrittenPlan & { id: string; version: number; updatedAt: Date };

/** One event. Opened again after an edit, it replaces the earlier one. */
export function calendarFile(plan: DatedPlan, link: string, units: Units): Promise<string> {
  if (!plan.date)
    throw new AppError('plan_has_no_date', 'Give the plan a date to put it in a calendar.');
  // In a file without a METHOD, DTSTAMP too is when the event was last revised.
  const revised = { timestamp: plan.updatedAt.getTime(), lastModified: plan.updatedAt.getTime() };
  const event = {
    ...whenOf(plan.date, plan),
    uid: plan.id,
    sequence: plan.version - 1,
    ...revised,
    title: plan.title,
    description: descriptionOf(plan, link, units),
  };
  return icalendar({ productId: '-//Drillbook//Practice plans//EN' }, [event]);
}

function whenOf(date: string, { time, minutes }: WrittenPlan): Record<'start' | 'end', DateTime> {
  // The times are written without a zone, since the coach's is unknown. UTC is only for the sums.
  const start = new Date(`${date}T${time ?? '00:00'}Z`);
  if (!time) return { start: asDay(start), end: asDay(after(start, DAY)) };
  return { start: asFloating(start), end: asFloating(after(start, Math.max(1, minutes) * MINUTE)) };
}

function asDay(time: Date): DateTime {
  return [time.getUTCFullYear(), time.getUTCMonth() + 1, time.getUTCDate()];
}

/** As text, or the library would pass it through the server's zone, where that hour may not exist. */
function asFloating(time: Date): DateTime {
  return time.toISOString().slice(0, 19).replace(/[-:]/g, '');
}

function descriptionOf(plan: WrittenPlan, link: string, units: Units): string {
  const kit = describeKit(plan.kit, plan.uncounted);
  const blocks = plan.blocks.map((block) => [
    `${clockAt(plan, block.startsAt)} ${block.title} (${block.minutes} min)`,
    block.grouping,
    describeGround(block, units),
    describeWaterBreak(plan, block),
    summarize(block.notes),
  ]);
  const guide = guideOf(plan).map(([label, text]) => `${label}: ${text}`);
  return [
    [describePractice(plan, units), kit && `Bring ${kit}.`],
    guide,
    ...blocks,
    [plan.notes],
    [link],
  ]
    .map((lines) => lines.filter(Boolean).join('\n'))
    .filter(Boolean)
    .join('\n\n');
}
