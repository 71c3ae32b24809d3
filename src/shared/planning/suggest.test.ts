import fc from 'fast-check';
import { anyLibrary, anyRequest, faultsIn, plannable } from '../../../test/support/planning';
import { suggestPractice } from './suggest';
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
});
