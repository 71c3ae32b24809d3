import fc from 'fast-check';
import { anyLibrary, anyRequest, faultsIn, plannable } from '../../../test/support/planning';
import { betterWithPro } from './better-with-pro';
import { findProblem } from './problems';
import { suggestPractice } from './suggest';
import { describeFallback } from './topics';
import { explainUnmet } from './unmet';

const SEEDED = { seed: 7, numRuns: 400 };
const tonight = { age: 9, players: 11, minutes: 60 };
const frame = [plannable('warm', { phase: 'warm-up' }), plannable('game', { phase: 'game' })];
const activities = (count: number, name = 'plain', facts = {}) =>
  Array.from({ length: count }, (_, at) => plannable(`${name}-${at}`, facts));
const chosen = (drills, request, recent?) =>
  suggestPractice([...frame, ...drills], { ...tonight, ...request }, recent)
    .slice(1, -1)
    .map(({ drill }) => drill.id);
const seeds = Array.from({ length: 40 }, (_, seed) => seed);

describe('for any library and request', () => {
  it('keeps every promise, or offers a request that does', () => {
    const seen = { met: 0, offered: 0 };
    fc.assert(
      fc.property(anyLibrary, anyRequest, (drills, request) => {
        const blocks = suggestPractice(drills, request);
        if (blocks) {
          seen.met += 1;
          return expect(faultsIn(blocks, request)).toEqual([]);
        }
        const { nearest } = explainUnmet(drills, request);
        if (!nearest) return;
        seen.offered += 1;
        expect(nearest.description).not.toBe('');
        const offered = suggestPractice(drills, nearest.request);
        expect(faultsIn(offered, nearest.request)).toEqual([]);
        if (request.age <= 10)
          expect(offered.filter(({ drill }) => drill.involvesHeading !== false)).toEqual([]);
      }),
      SEEDED,
    );
    expect(Math.min(seen.met, seen.offered)).toBeGreaterThan(50);
  });

  it('gives the same plan again, in whatever order the drills come', () => {
    fc.assert(
      fc.property(anyLibrary, anyRequest, (drills, request) => {
        expect(suggestPractice(drills.toReversed(), request)).toEqual(
          suggestPractice(drills, request),
        );
      }),
      { ...SEEDED, numRuns: 150 },
    );
  });
});

describe('among drills that fit', () => {
  it('varies with the seed', () => {
    const plans = new Set(seeds.map((seed) => chosen(activities(10), { seed }).join()));
    expect(plans.size).toBeGreaterThan(25);
  });

  it('takes the topic, even from the last plans', () => {
    const drills = [...activities(10), ...activities(2, 'shot', { categories: ['Shooting'] })];
    for (const seed of seeds) {
      const ids = chosen(drills, { seed, category: 'Shooting' }, new Set(['shot-0']));
      expect(ids.sort()).toEqual(['shot-0', 'shot-1']);
    }
  });

  it('avoids the last plans, and drills for keepers alone', () => {
    const drills = [...activities(4), ...activities(3, 'keeper', { position: 'Goalkeeper' })];
    for (const seed of seeds) {
      const ids = chosen(drills, { seed }, new Set(['plain-0', 'plain-1']));
      expect(ids.sort()).toEqual(['plain-2', 'plain-3']);
    }
  });

  it('mostly leaves the cones where they are', () => {
    const laidOut = (length) => ({ area: { length, width: 20 }, equipment: { cones: 20 } });
    const drills = [...activities(8, 'small', laidOut(20)), ...activities(8, 'big', laidOut(40))];
    const kept = seeds.filter((seed) =>
      /^(small.*small|big.*big)/.test(chosen(drills, { seed }).join()),
    );
    expect(kept.length).toBeGreaterThan(35);
  });

  it('builds up from working alone to playing against someone, and says so', () => {
    const drills = [
      plannable('a-rondo', { categories: ['Passing', 'Rondos'] }),
      plannable('pairs'),
    ];
    const blocks = suggestPractice([...frame, ...drills], { ...tonight, category: 'Passing' });
    expect(blocks.map(({ drill, minutes, reason }) => [drill.id, minutes, reason])).toEqual([
      ['warm', 15, 'Gets everyone moving, with a focus on your topic.'],
      ['pairs', 15, expect.stringMatching(/^Starts the work on your topic, on the same/)],
      ['a-rondo', 15, expect.stringMatching(/^Takes your topic a step closer to a match/)],
      ['game', 15, expect.stringMatching(/^Takes the work on your topic into a game/)],
    ]);
  });

  it('adds activities rather than stretch short ones', () => {
    expect(chosen(activities(9, 'short', { minutes: 5 }), { minutes: 140, age: 15 })).toHaveLength(
      7,
    );
  });
});

describe('queues', () => {
  const queue = { playersMin: 6, playersAtOnce: 2, categories: ['Shooting'] };

  it('never follow one another, even on the topic', () => {
    const drills = [...activities(4), ...activities(4, 'queue', queue)];
    for (const seed of seeds) {
      const ids = chosen(drills, { seed, age: 14, minutes: 90, category: 'Shooting' }).join();
      expect(ids).toMatch(/queue/);
      expect(ids).not.toMatch(/queue-\d,queue/);
    }
  });

  it('leave two thirds of young children playing', () => {
    const drills = [...activities(2), plannable('queue', { ...queue, minutes: 60 })];
    const request = { minutes: 35, category: 'Shooting' };
    expect(chosen(drills, { ...request, age: 11 })).toEqual(['queue']);
    expect(chosen(drills, { ...request, age: 10 })).toEqual([expect.stringMatching(/plain/)]);
  });

  it('still make a practice if the library has nothing else', () => {
    expect(chosen(activities(2, 'queue', queue), { minutes: 120 })).toHaveLength(2);
  });
});

it.each([
  [11, [0, 0, 0]],
  [12, [1, 1, 0]],
])('at age %i, seeds take a warm-up that prevents injury %j times', (age, expected) => {
  const safe = plannable('safe', { phase: 'warm-up', categories: ['Fun'], preventsInjury: true });
  const starts = [0, 1, 2].map((seed) => {
    const [first] = suggestPractice([...frame, safe, ...activities(2)], {
      ...tonight,
      age,
      seed,
      category: 'Passing',
    });
    return Number(first.drill.id === 'safe');
  });
  expect(starts).toEqual(expected);
});

it('falls back on a related topic, and says so', () => {
  const drills = [
    ...frame,
    ...activities(5),
    plannable('press', { categories: ['Pressing'] }),
    plannable('tackle', { categories: ['Defending'], playersMin: 4 }),
  ];
  const blocks = suggestPractice(drills, { ...tonight, category: 'Pressing' });
  expect(blocks.slice(1, 3).map(({ reason }) => reason)).toEqual([
    expect.stringMatching(/^Starts the work on your topic/),
    expect.stringMatching(/^Moves on to defending \(a related topic\)/),
  ]);
  expect(
    describeFallback(
      blocks.map(({ drill }) => drill),
      'Pressing',
      null,
    ),
  ).toBe(
    '1 of the 4 blocks is on Pressing. The practice falls back on a related topic: Defending.',
  );
  expect(describeFallback(frame, 'Passing', null)).toBeNull();
});

it('takes the drills that are tagged for a problem before others of its topic', () => {
  const { id, tag, categories } = findProblem('diving-in');
  const drills = [
    ...activities(5, 'other', { categories }),
    ...activities(2, 'cure', { tags: [tag.toUpperCase()] }),
  ];
  expect(chosen(drills, { problem: id, category: 'Shooting' }).sort()).toEqual([
    'cure-0',
    'cure-1',
  ]);
});

it('names a Pro drill only if it fits and is better than a block of its phase', () => {
  const shooting = { categories: ['Shooting'] };
  const request = { ...tonight, category: 'Shooting' };
  const blocks = suggestPractice(
    [...frame, plannable('free', shooting), plannable('filler')],
    request,
  );
  const pro = [
    ...activities(3, 'better', shooting),
    plannable('too-old', { ...shooting, phase: 'game', ageMin: 12 }),
    plannable('queue', { ...shooting, phase: 'warm-up', playersMin: 6, playersAtOnce: 2 }),
    plannable('no-better', { phase: 'game' }),
  ];
  expect(betterWithPro(blocks, pro, request, new Set())).toEqual([
    {
      id: 'better-0',
      title: 'better-0',
      insteadOf: 'filler',
      reason: 'is on Shooting, and filler is not',
    },
  ]);
  expect(betterWithPro(blocks, pro, tonight, new Set())).toEqual([]);
});

describe('when nothing fits', () => {
  it.each([
    [
      'library',
      { ageMax: null },
      {},
      /No practice activity that you can open has its ages/,
      undefined,
    ],
    ['age', { ageMin: 12 }, {}, /No practice activity that you can open suits age 9/, 'age 12'],
    ['age', { involvesHeading: null }, {}, /suits age 9/, undefined],
    ['players', { playersMin: 4, playersMax: 5 }, {}, /works with 11 players/, '10 players'],
    ['equipment', {}, { equipment: { Discs: 30 } }, /with your kit/, '1 ball'],
    [
      'equipment',
      { equipment: {} },
      { equipment: { balls: 9, cones: 9 } },
      /kit/,
      'no limit on kit',
    ],
    ['space', {}, { space: { length: 12, width: 12 } }, /fits your space/, 'a quarter of a pitch'],
    ['minutes', {}, { minutes: 150 }, /can't fill 150 minutes/, '105 minutes'],
    ['age', { ageMax: 7, playersMin: 12 }, {}, /age 9/, 'age 7, 12 players'],
  ])('names the %s (%j, %j)', (condition, facts, changes, message, offer) => {
    const drills = [...frame, plannable('only', facts)];
    const request = { ...tonight, ...changes };
    expect(suggestPractice(drills, request)).toBeNull();
    const unmet = explainUnmet(drills, request);
    expect(unmet).toMatchObject({ condition, message: expect.stringMatching(message) });
    expect(unmet.nearest?.description).toBe(offer);
  });

  it.each([
    [12, 'bunching'],
    [13, null],
  ])('offers age %i with the problem %s', (ageMin, problem) => {
    const drills = [...frame, plannable('only', { ageMin })];
    const { nearest } = explainUnmet(drills, { ...tonight, problem: 'bunching' });
    expect(nearest.request).toMatchObject({ age: ageMin, problem });
  });
});
