// A practice while it is being run. It stores clock times and never counts ticks, so it stays right
// while the phone sleeps and after a reload.
import * as v from 'valibot';
import { keptPlanSchema, type KeptPlan } from './kept';

export const MINUTE = 60_000;
/** Twice the longest block. A run that nobody has touched for this long was abandoned. */
const ABANDONED_AFTER = 360 * MINUTE;
const FINISH_SHOWN_FOR = 15 * MINUTE;

const index = v.pipe(v.number(), v.integer(), v.minValue(0));
const moment = v.nullable(v.number());

const arrangementSchema = v.object({
  players: v.number(),
  /** One for each of the plan's blocks. One of 0 minutes is dropped. */
  blocks: v.array(
    v.object({
      minutes: v.number(),
      plannedId: v.nullable(v.string()),
      drillId: v.nullable(v.string()),
    }),
  ),
});

const adjustmentSchema = v.object({
  kind: v.picklist(['headcount', 'late', 'swap']),
  title: v.string(),
  changes: v.array(v.string()),
  madeAt: v.number(),
  /** The current block and the arrangement just before it. */
  at: index,
  before: arrangementSchema,
  isSeen: v.boolean(),
});

const blockStartSchema = v.object({
  drillId: v.nullable(v.string()),
  playerIds: v.array(v.string()),
});

const runSchema = v.object({
  format: v.literal('drillbook-run'),
  version: v.literal(1),
  /** Its own copy, so that an edit made elsewhere can't change a practice under way. */
  plan: keptPlanSchema,
  arrangement: arrangementSchema,
  /** Oldest first. */
  adjustments: v.array(adjustmentSchema),
  /** The current block. */
  at: index,
  /** For each block, the milliseconds used before `runningSince`. */
  spent: v.array(v.number()),
  /** In a team's practice, the drill and the children with which each block began. */
  began: v.optional(v.array(v.nullable(blockStartSchema))),
  /** How many children join in without being on the team's roster. */
  visitors: v.optional(index),
  runningSince: moment,
  startedAt: moment,
  finishedAt: moment,
  touchedAt: v.number(),
});

export type Run = v.InferOutput<typeof runSchema>;
export type Arrangement = Run['arrangement'];
export type Adjustment = Run['adjustments'][number];

export function newRun(plan: KeptPlan, now: number): Run {
  const blocks = plan.blocks.map(({ minutes, drillId }) => ({
    minutes,
    plannedId: drillId,
    drillId,
  }));
  return {
    format: 'drillbook-run',
    version: 1,
    plan,
    arrangement: { players: plan.players, blocks },
    adjustments: [],
    at: 0,
    spent: blocks.map(() => 0),
    runningSince: null,
    startedAt: null,
    finishedAt: null,
    touchedAt: now,
  };
}

/** Null for a record that is damaged, or of a later version. */
export function readRun(stored: unknown): Run | null {
  const { success, output } = v.safeParse(runSchema, stored);
  return success && output.arrangement.blocks[output.at] ? output : null;
}

export function hasLapsed({ touchedAt, finishedAt }: Run, now: number): boolean {
  return Math.abs(now - touchedAt) > (finishedAt === null ? ABANDONED_AFTER : FINISH_SHOWN_FOR);
}

export function isUnderWay(run: Run, now: number): boolean {
  return run.startedAt !== null && run.finishedAt === null && !hasLapsed(run, now);
}

/** Milliseconds used of the current block. */
export function elapsed({ spent, at, runningSince }: Run, now: number): number {
  // The phone's clock may have been set back.
  return (spent[at] ?? 0) + Math.max(0, now - (runningSince ?? now));
}

/** Milliseconds left of the current block, and below zero once it is over. */
export function timeLeft(run: Run, now: number): number {
  return (run.arrangement.blocks[run.at]?.minutes ?? 0) * MINUTE - elapsed(run, now);
}

/** Such as "12:00", or "+0:30" when over. */
export function formatTimeLeft(left: number): string {
  const seconds = Math.abs(Math.ceil(left / 1000));
  const clock = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  return left <= -1000 ? `+${clock}` : clock;
}

export function start(run: Run, now: number): Run {
  const { startedAt, runningSince } = run;
  return {
    ...run,
    startedAt: startedAt ?? now,
    runningSince: runningSince ?? now,
    finishedAt: null,
    touchedAt: now,
  };
}

export function pause(run: Run, now: number): Run {
  const spent = run.spent.with(run.at, elapsed(run, now));
  return { ...run, spent, runningSince: null, touchedAt: now };
}

/** Each block keeps its own timer, so skipping to another by mistake loses nothing. */
export function goTo(run: Run, at: number, now: number): Run {
  return { ...pause(run, now), at, runningSince: run.runningSince === null ? null : now };
}

export function restartBlock(run: Run, now: number): Run {
  return { ...goTo(run, run.at, now), spent: run.spent.with(run.at, 0) };
}

/** The nearest block after or before this one that is not dropped. */
export function neighbor({ blocks }: Arrangement, at: number, step: 1 | -1): number | null {
  let found = at + step;
  while (blocks[found]?.minutes === 0) found += step;
  return blocks[found] ? found : null;
}

export function finish(run: Run, now: number): Run {
  return { ...pause(run, now), finishedAt: now };
}

/** Moves on, and finishes after the last block. */
export function next(run: Run, now: number): Run {
  const at = neighbor(run.arrangement, run.at, 1);
  return at === null ? finish(run, now) : goTo(run, at, now);
}

export function previous(run: Run, now: number): Run {
  return goTo(run, neighbor(run.arrangement, run.at, -1) ?? run.at, now);
}
