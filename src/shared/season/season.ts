// Plans a whole season, and plans it again after any change. The same input always gives the same season.
import { candidateFor } from '../planning/fit';
import type { Candidate } from '../planning/preferences';
import { findProblem } from '../planning/problems';
import { INJURY_PREVENTION_FROM, type SuggestedBlock } from '../planning/suggest';
import type { Squad } from '../planning/terms';
import { isOnTopic } from '../planning/topics';
import { chooseBlocks } from './choose';
import { curriculumFor, type Week } from './curriculum';
import { practiceDates, type Schedule, SEASON_LIMITS, type When } from './dates';
import { flow } from './flow';
import { describeComeback, History, type SeasonDrill, WINDOW } from './history';
import { appetiteOf, bannedBy, type DrillRating, type Rating } from './ratings';
import { placeRecalls } from './recalls';
import { keyOf, Shelves } from './shelves';

export interface Lesson {
  /** The number of its week. */
  week: number;
  /** The drills that were last chosen for it, and the topic and length that they were chosen for. */
  chosen: { drillIds: string[]; topic: string; minutes: number } | null;
}

interface SeasonPractice extends When {
  id: string;
  minutes: number;
  lesson: number;
  isCancelled: boolean;
  /** It is past or was edited, so it keeps its lesson. */
  isFixed: boolean;
  /** A fixed practice's drills. One that has no plan yet is given one. */
  done: { drillId: string; variation: number }[] | null;
}

interface SeasonState {
  /** It varies the choice of drills. */
  startsOn: string;
  weeks: Week[];
  lessons: Lesson[];
  practices: SeasonPractice[];
}

interface Circumstances<T extends SeasonDrill> {
  squad: Squad;
  isPro: boolean;
  /** What may be chosen. */
  drills: readonly T[];
  /** Pro drills that may stay where they are, after Pro has ended. */
  locked?: readonly T[];
  /** The oldest first. */
  ratings?: readonly DrillRating[];
}

export type SeasonBlock<T extends SeasonDrill> = SuggestedBlock<T> & { variation: number };

export interface PlannedPractice<T extends SeasonDrill> extends SeasonPractice {
  week: Week;
  /** `untouched` is cancelled, or fixed with a plan. `locked` takes Pro. For `unmet`, nothing fits. */
  outcome: 'planned' | 'untouched' | 'locked' | 'unmet';
  /** Empty unless it is `planned`. */
  blocks: SeasonBlock<T>[];
}

/** A season before any drill is chosen. */
export function newSeason(age: number, schedule: Schedule, newId: () => string): SeasonState {
  const dates = practiceDates(schedule);
  return {
    startsOn: schedule.startsOn,
    weeks: curriculumFor(age, dates.at(-1)?.week ?? 0),
    lessons: dates.map(({ week }) => ({ week, chosen: null })),
    practices: dates.map(({ date, time, minutes }, lesson) => ({
      ...{ id: newId(), date, time, minutes, lesson },
      ...{ isCancelled: false, isFixed: false, done: null },
    })),
  };
}

/** A make-up practice can run past the last lesson, and then carries on with the last week. */
export function weekOf(season: Pick<SeasonState, 'weeks' | 'lessons'>, lesson: number): Week {
  const week = season.weeks[(season.lessons[lesson]?.week ?? season.weeks.length) - 1];
  if (!week) throw new Error('A lesson is in no week of its season.');
  return week;
}

/** Every practice in order, with its lesson and its drills. What was chosen before stays if it can. */
export function planSeason<T extends SeasonDrill>(
  season: SeasonState,
  circumstances: Circumstances<T>,
): PlannedPractice<T>[] {
  const practices = flow(season.practices).map((practice): PlannedPractice<T> => {
    const week = weekOf(season, practice.lesson);
    const lesson = season.lessons[practice.lesson];
    // A lesson that was planned under Pro stays open. One past the season's end is never Free's.
    const isOpen =
      circumstances.isPro ||
      (!!lesson && (lesson.week <= SEASON_LIMITS.freeWeeks || !!lesson.chosen));
    const isUntouched = practice.isCancelled || (practice.isFixed && practice.done);
    const outcome = isUntouched ? 'untouched' : isOpen ? 'planned' : 'locked';
    return { ...practice, week, outcome, blocks: [] };
  });
  fill(
    practices.filter((it) => !it.isCancelled),
    season,
    circumstances,
  );
  return practices;
}

/** The lessons with the drills that were just chosen, so that the next refit starts from those. */
export function lessonsAfter(
  season: SeasonState,
  practices: readonly PlannedPractice<SeasonDrill>[],
): Lesson[] {
  const planned = new Map(
    practices.filter((it) => it.outcome === 'planned').map((it) => [it.lesson, it]),
  );
  const length = Math.max(season.lessons.length, ...[...planned.keys()].map((it) => it + 1));
  return Array.from({ length }, (_, lesson) => {
    const [week, practice] = [weekOf(season, lesson), planned.get(lesson)];
    const chosen = practice && {
      drillIds: practice.blocks.map(({ drill }) => drill.id),
      topic: keyOf(week),
      minutes: practice.minutes,
    };
    return { week: week.number, chosen: chosen ?? season.lessons[lesson]?.chosen ?? null };
  });
}

/** Goes through the practices in order, and gives blocks to those that are to be planned. */
function fill<T extends SeasonDrill>(
  practices: PlannedPractice<T>[],
  { startsOn, lessons }: SeasonState,
  { squad, drills, locked = [], ratings = [] }: Circumstances<T>,
): void {
  const banned = bannedBy(ratings);
  const shelves = new Shelves(drills, banned, squad, startsOn);
  const before = practices.map(({ outcome, done, lesson }) =>
    outcome === 'untouched'
      ? (done ?? []).map(({ drillId }) => drillId)
      : (lessons[lesson]?.chosen?.drillIds ?? []),
  );
  const known = byId([drills, locked], [...before.flat(), ...ratings.map((it) => it.drillId)]);
  const fitting = new Map<string, Candidate<T>>();
  for (const [id, drill] of known) {
    const candidate = !banned.has(id) && candidateFor(drill, squad);
    if (candidate) fitting.set(id, candidate);
  }

  const said = practices.map(({ id }) => ratingsOf(id, ratings));
  const open = byId([drills], [...said.flatMap((it) => [...it.keys()])]);
  const recalls = placeRecalls(
    lastRated(practices, said).flatMap(({ drillId, at }) => {
      const drill = fitting.has(drillId) && open.get(drillId);
      return drill ? { drill, at } : [];
    }),
    practices.flatMap(({ outcome, week }, at) =>
      outcome === 'planned' ? { at, topic: week, drillIds: before[at] ?? [] } : [],
    ),
  );

  const places = placesOf(before);
  const history = new History();
  const appetite = appetiteOf(squad.age, ratings);
  /** Practices that began with injury prevention, less those that did not. */
  let prevention = 0;

  for (const [at, practice] of practices.entries()) {
    const { week, minutes, lesson } = practice;
    if (practice.outcome === 'planned') {
      const { category, problem } = week;
      const chosen = lessons[lesson]?.chosen;
      const isSameTopic = chosen?.topic === keyOf(week);
      const kept = (chosen?.drillIds ?? [])
        .flatMap((id) => fitting.get(id) ?? [])
        .filter(({ drill }) => isSameTopic || isOnTopic(drill, category, findProblem(problem)));
      const blocks = chooseBlocks(shelves, {
        ...{ at, kept, appetite, history },
        request: { ...squad, minutes, category, problem },
        isIntact:
          isSameTopic && chosen.minutes === minutes && kept.length === chosen.drillIds.length,
        recalled: (recalls.get(at) ?? []).flatMap(({ id }) => fitting.get(id) ?? []),
        revisits: lesson % 2 === 0 && history.isVaried(at),
        needsInjuryPrevention: squad.age >= INJURY_PREVENTION_FROM && prevention <= 0,
        usesAhead: (id, among) =>
          places
            .get(id)
            ?.filter((it) => it > at && it - at < WINDOW)
            .filter((it) => among === 'all' || practices[it]?.outcome === 'untouched').length ?? 0,
      });
      if (!blocks) practice.outcome = 'unmet';
      practice.blocks = (blocks ?? []).map((block) => withComeback(block, history, at));
    }

    const played =
      practice.outcome === 'untouched'
        ? (practice.done ?? [])
        : practice.blocks.map(({ drill, variation }) => ({ drillId: drill.id, variation }));
    const variations = new Map(played.map((it) => [it.drillId, it.variation]));
    // A drill that was swapped in at the field is rated without being in the plan.
    for (const id of new Set([...variations.keys(), ...(said[at]?.keys() ?? [])]))
      history.add(id, at, variations.get(id) ?? 0, said[at]?.get(id));
    const first = practice.blocks[0]?.drill ?? known.get(played[0]?.drillId ?? '');
    if (first) prevention += first.preventsInjury ? 1 : -1;
  }
}

function withComeback<T extends SeasonDrill>(
  block: SuggestedBlock<T>,
  history: History,
  at: number,
): SeasonBlock<T> {
  const comeback = history.comebackOf(block.drill, at);
  const reason = [block.reason, describeComeback(comeback)].filter(Boolean).join(' ');
  return { ...block, reason, variation: comeback.variation };
}

function byId<T extends SeasonDrill>(lists: (readonly T[])[], ids: string[]): Map<string, T> {
  const wanted = new Set(ids);
  const found = wanted.size > 0 ? lists.flatMap((it) => it.filter(({ id }) => wanted.has(id))) : [];
  return new Map(found.map((drill) => [drill.id, drill]));
}

/** Where two coaches rated one drill, the later rating counts. */
function ratingsOf(practiceId: string, ratings: readonly DrillRating[]): Map<string, Rating> {
  return new Map(
    ratings.filter((it) => it.practiceId === practiceId).map((it) => [it.drillId, it.rating]),
  );
}

/** The rated drills that no fixed practice has brought back since. */
function lastRated(
  practices: readonly SeasonPractice[],
  said: Map<string, Rating>[],
): { drillId: string; at: number }[] {
  const last = new Map<string, number>();
  for (const [at, { done }] of practices.entries()) {
    for (const { drillId } of done ?? []) last.delete(drillId);
    for (const drillId of said[at]?.keys() ?? []) last.set(drillId, at);
  }
  return [...last].map(([drillId, at]) => ({ drillId, at }));
}

/** For each drill, the places in the season where it stands. */
function placesOf(drillIds: string[][]): Map<string, number[]> {
  const places = new Map<string, number[]>();
  for (const [at, ids] of drillIds.entries())
    for (const id of ids) places.set(id, [...(places.get(id) ?? []), at]);
  return places;
}
