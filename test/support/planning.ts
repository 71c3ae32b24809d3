import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { PHASES } from '../../src/shared/drills/terms';

/** A drill that fits nearly any squad, unless `facts` say otherwise. */
export function plannable(id: string, facts = {}) {
  return {
    id,
    title: id,
    categories: ['Passing'],
    level: null,
    position: null,
    ageMin: 5,
    ageMax: 18,
    playersMin: 2,
    playersMax: 12,
    minutes: 15,
    area: { length: 20, width: 20 },
    equipment: { balls: 1, cones: 4 },
    phase: 'practice',
    involvesHeading: false,
    oddRole: null,
    ...facts,
  } as never;
}

const sometimesBlank = (values) => fc.option(values, { freq: 25 });
const range = (min: number, max: number, widest: number) =>
  fc
    .tuple(fc.integer({ min, max }), fc.nat(widest))
    .chain(([from, span]) =>
      fc.tuple(sometimesBlank(fc.constant(from)), sometimesBlank(fc.constant(from + span))),
    );
const anyKit = (most: number) =>
  fc.dictionary(fc.constantFrom('balls', 'cones', 'bibs'), fc.integer({ min: 1, max: most }), {
    noNullPrototype: true,
  });
const anyCategory = fc.constantFrom('Passing', 'Shooting', 'Rondos', '1v1');

export const anyLibrary = fc
  .array(
    fc.record({
      ages: range(4, 11, 14),
      players: range(1, 9, 8),
      minutes: sometimesBlank(fc.integer({ min: 1, max: 40 })),
      playersAtOnce: fc.option(fc.integer({ min: 1, max: 12 })),
      optionalKit: fc.subarray(['bibs']),
      area: sometimesBlank(
        fc.record({
          length: fc.integer({ min: 5, max: 30 }),
          width: fc.integer({ min: 5, max: 20 }),
        }),
      ),
      phase: sometimesBlank(fc.constantFrom(...PHASES)),
      involvesHeading: fc.constantFrom(false, false, false, true, null),
      oddRole: fc.constantFrom(null, 'none', 'neutral', 'server', 'rotating'),
      categories: fc.uniqueArray(anyCategory, { maxLength: 2 }),
      equipment: anyKit(6),
    }),
    { maxLength: 90, size: 'max' },
  )
  .map((drills) =>
    drills.map(({ ages: [ageMin, ageMax], players: [playersMin, playersMax], ...facts }, at) =>
      plannable(`drill-${at}`, { ageMin, ageMax, playersMin, playersMax, ...facts }),
    ),
  );

export const anyRequest = fc.record({
  age: fc.integer({ min: 4, max: 19 }),
  players: fc.integer({ min: 2, max: 30 }),
  minutes: fc.integer({ min: 15, max: 180 }),
  category: fc.option(anyCategory),
  equipment: fc.option(anyKit(30), { freq: 2 }),
  space: fc.option(
    fc.record({
      length: fc.integer({ min: 15, max: 100 }),
      width: fc.integer({ min: 15, max: 64 }),
    }),
    { freq: 2 },
  ),
  seed: fc.nat(),
});

function isWithinKit(drill, groups: number[], atHand): boolean {
  const needs = (item: string) => {
    const { by = 'group', each = drill.equipment[item] ?? 0 } =
      drill.equipmentCounting?.[item] ?? {};
    if (by === 'none') return 1;
    const takers = groups.map(
      (size) => ({ group: 1, pair: Math.ceil(size / 2), player: size })[by],
    );
    return each * takers.reduce((a, b) => a + b);
  };
  const optional = drill.optionalKit ?? [];
  const lacks = (item: string) =>
    optional.includes(item) ? Math.max(0, needs(item) - (atHand[item] ?? 0)) : 0;
  const cones = needs('cones') + 2 * lacks('goals') + 2 * lacks('mini-goals') + lacks('poles');
  return (
    cones <= (atHand.cones ?? 0) + (atHand['makeshift markers'] ?? 0) &&
    Object.keys(drill.equipment).every(
      (it) => it === 'cones' || optional.includes(it) || needs(it) <= (atHand[it] ?? 0),
    )
  );
}

/** In rows, either way round, with 2 m between them. */
function isWithinSpace({ length, width }, count: number, space): boolean {
  const holds = (across, down) =>
    Math.floor((space.length + 2) / (across + 2)) * Math.floor((space.width + 2) / (down + 2));
  return Math.max(holds(length, width), holds(width, length)) >= count;
}

/** Every promise that a practice breaks. It shares no code with the planner. */
export function faultsIn(
  blocks,
  { age, players, minutes, equipment = null, space = null },
): string[] {
  const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
  const phases = blocks.map(({ drill }) => drill.phase).join();
  const checks = [
    ['the minutes add up', sum(blocks.map((it) => it.minutes)) === minutes],
    ['no drill repeats', new Set(blocks.map(({ drill }) => drill.id)).size === blocks.length],
    ['it is a whole practice', /^warm-up(,practice)+,game(,cool-down)?$/.test(phases)],
    // The API gives as a block's own fields what the planner keeps in `organization`.
    ...blocks
      .map((it) => ({ ...it, ...it.organization }))
      .flatMap(({ drill, groups, area, reason, minutes }) =>
        [
          ['has time', Number.isInteger(minutes) && minutes >= 5],
          ['has a reason', /^[A-Z].+\.$/.test(reason)],
          ['holds everyone', sum(groups) === players],
          [
            'is known to fit',
            ['ageMin', 'ageMax', 'playersMin', 'playersMax'].every((it) => drill[it] !== null),
          ],
          [
            'has groups in range',
            groups.every((n) => n >= drill.playersMin && n <= drill.playersMax),
          ],
          ['suits the age', age >= drill.ageMin && age <= drill.ageMax],
          ['has no heading', age > 10 || drill.involvesHeading === false],
          ['has known kit', !equipment || Object.keys(drill.equipment).length > 0],
          ['is within the kit', !equipment || isWithinKit(drill, groups, equipment)],
          [
            'is within the space',
            !space || (area !== null && isWithinSpace(area, groups.length, space)),
          ],
        ].map(([promise, holds]) => [`${drill.id} ${promise}`, holds]),
      ),
  ];
  return checks.filter(([, holds]) => !holds).map(([promise]) => promise);
}

/** The starter library, with what a season needs to know of each drill. */
export function starterDrills() {
  const folder = join(__dirname, '../../samples/drills');
  return readdirSync(folder).map((id) => {
    const drill = JSON.parse(readFileSync(join(folder, id, 'drill.json'), 'utf8'));
    const { progressions, regressions } = drill;
    return {
      ...drill,
      contents: { progressions: progressions.length, regressions: regressions.length },
    };
  });
}
