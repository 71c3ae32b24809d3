// Measures the seasons that a library makes. `npm run coverage` prints it for the starter drills.
import { sharesOf } from '../planning/coverage';
import type { Kit, Squad } from '../planning/terms';
import { addDays, type Schedule } from './dates';
import { type SeasonDrill, WINDOW } from './history';
import { withEnoughMarkers } from './markers';
import { newSeason, type PlannedPractice, planSeason } from './season';

interface TriedSeason {
  squad: Squad;
  practices: PlannedPractice<SeasonDrill>[];
}

function trySeason(drills: readonly SeasonDrill[], squad: Squad, schedule: Schedule): TriedSeason {
  let ids = 0;
  const season = newSeason(squad.age, schedule, () => String((ids += 1)));
  return { squad, practices: planSeason(season, { squad, drills, isPro: true }) };
}

/**
 * Seasons of twenty practices with a ball each and no goals: ten weeks of two and twenty of one, at each
 * length. The start, the cones and the bibs take turns.
 */
export function trySeasons(
  drills: readonly SeasonDrill[],
  age: number,
  squads: number[],
  cones: number[],
): TriedSeason[] {
  return squads.flatMap((players) =>
    [45, 60, 75, 90].flatMap((minutes, at) =>
      [[2, 4], [3]].map((weekdays) => {
        const turn = age + players + at + weekdays.length;
        const bibs: Kit = turn % 2 === 0 ? { bibs: players } : {};
        const equipment = { balls: players, cones: cones[turn % cones.length] ?? 0, ...bibs };
        return trySeason(drills, withEnoughMarkers({ age, players, equipment }), {
          startsOn: addDays('2030-01-01', turn * players),
          weeks: WINDOW / weekdays.length,
          days: weekdays.map((weekday) => ({ weekday, time: '17:30', minutes })),
        });
      }),
    ),
  );
}

interface SeasonFigures {
  unmet: number;
  differentDrills: number;
  onTopic: number;
  /** Of any drill but a game, within any `WINDOW` practices in a row. */
  mostUses: number;
  /** Blocks that bring a drill back with a progression. */
  progressions: number;
  /** Blocks, games aside, that bring a drill back without one. */
  plainRepeats: number;
  queuesInARow: number;
  leastActive: number;
  preventInjury: number;
}

export function figuresOf({ squad, practices }: TriedSeason): SeasonFigures {
  const { unmet, onTopic, queuesInARow, leastActive, preventInjury } = sharesOf(
    practices.map(({ week, minutes, blocks }) => ({
      request: { ...squad, minutes, category: week.category },
      blocks,
    })),
  );
  const uses = practices.flatMap(({ blocks }, at) => blocks.map((block) => ({ ...block, at })));
  const repeats = uses
    .filter(({ drill }) => drill.phase !== 'game')
    .map(({ drill, at, variation }) => ({
      variation,
      count: uses.filter((it) => it.drill === drill && it.at <= at && at - it.at < WINDOW).length,
    }));
  return {
    ...{ unmet, onTopic, queuesInARow, leastActive, preventInjury },
    differentDrills: new Set(uses.map(({ drill }) => drill)).size,
    mostUses: Math.max(...repeats.map(({ count }) => count)),
    progressions: uses.filter(({ variation }) => variation > 0).length,
    plainRepeats: repeats.filter(({ count, variation }) => count > 1 && variation === 0).length,
  };
}
