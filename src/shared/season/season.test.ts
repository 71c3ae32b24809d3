import fc from 'fast-check';
import { anyLibrary, anyRequest, faultsIn, starterDrills } from '../../../test/support/planning';
import { suggestPractice } from '../planning/suggest';
import { aimedAt } from './curriculum';
import { addDays } from './dates';
import { describeComeback, History } from './history';
import { lessonsAfter, newSeason, planSeason } from './season';

const drills = starterDrills();
const squadOf = (age = 9, players = 12) => ({
  ...{ age, players },
  equipment: { balls: players, cones: 40, bibs: players },
});

/** Plans a season, and keeps what the server keeps of it. */
function plan(season, circumstances = {}) {
  const all = { squad: squadOf(), drills, isPro: true, ...circumstances };
  const practices = planSeason(season, all);
  return { ...season, practices, lessons: lessonsAfter(season, practices) };
}

function build({ weeks = 10, minutes = 60, startsOn = '2030-03-04', ...circumstances } = {}) {
  let ids = 0;
  const days = [2, 4].map((weekday) => ({ weekday, time: '17:30', minutes }));
  const { age } = circumstances['squad'] ?? squadOf();
  return plan(
    newSeason(age, { startsOn, weeks, days }, () => `p${ids++}`),
    circumstances,
  );
}

const playedIn = ({ blocks }) =>
  blocks.map(({ drill, variation }) => ({ drillId: drill.id, variation }));
const idsIn = ({ blocks }) => blocks.map(({ drill }) => drill.id);
const lineUps = ({ practices }) => practices.map(idsIn);
const blocksWith = ({ practices }, id) =>
  practices.flatMap(({ blocks }) => blocks.filter(({ drill }) => drill.id === id));

const changing = (season, at: number, changes) => ({
  ...season,
  practices: season.practices.with(at, { ...season.practices[at], ...changes }),
});
/** Once its first practices have been held. */
const after = (season, count: number) => ({
  ...season,
  practices: season.practices.map((it, at) =>
    at < count && !it.isFixed ? { ...it, isFixed: true, done: playedIn(it) } : it,
  ),
});

const built = build();

describe('any season', () => {
  it('has practices that keep every promise of the planner, wherever it could suggest one', () => {
    fc.assert(
      fc.property(anyLibrary, anyRequest, (library, asked) => {
        const { age, players, equipment, space, minutes } = asked;
        const squad = { age, players, equipment, space };
        const contents = { progressions: 2, regressions: 1 };
        const given = library.map((drill: object) => ({ ...drill, contents }));
        const request = { ...squad, minutes };
        for (const { outcome, blocks } of build({ weeks: 2, minutes, squad, drills: given })
          .practices) {
          if (outcome === 'unmet') expect(suggestPractice(given, request)).toBeNull();
          else expect(faultsIn(blocks, request)).toEqual([]);
        }
      }),
      { seed: 7, numRuns: 120 },
    );
  });

  const anyTeam = fc.record({
    squad: fc
      .tuple(fc.integer({ min: 7, max: 16 }), fc.integer({ min: 6, max: 16 }))
      .map(([age, players]) => squadOf(age, players)),
    minutes: fc.constantFrom(45, 60, 75, 90),
    startsOn: fc.nat(365).map((day) => addDays('2030-01-01', day)),
  });

  it('stays as it is when nothing has changed but the date', () => {
    fc.assert(
      fc.property(anyTeam, fc.nat(19), (team, held) => {
        const season = build(team);
        const again = plan(after(season, held), { ...team, drills: drills.toReversed() });
        expect(again.practices.slice(held).map(playedIn)).toEqual(
          season.practices.slice(held).map(playedIn),
        );
      }),
      { seed: 7, numRuns: 30 },
    );
  });

  it('keeps its rules through rain-outs, new topics, new rosters and ratings', () => {
    const anyChange = fc.record({
      kind: fc.constantFrom('cancel', 'topic', 'roster', 'rating'),
      n: fc.nat(99),
      rating: fc.constantFrom('worked', 'too-easy', 'too-hard', 'never-again'),
    });
    fc.assert(
      fc.property(anyTeam, fc.array(anyChange, { minLength: 4, maxLength: 6 }), (team, changes) => {
        let [season, { squad }] = [build(team), team];
        const ratings = [];
        for (const [at, { kind, n, rating }] of changes.entries()) {
          season = after(season, at + 1);
          const { id: practiceId, done } = season.practices[at];
          const later = at + 1 + (n % 10);
          if (kind === 'cancel') season = changing(season, later, { isCancelled: true });
          if (kind === 'roster') squad = squadOf(squad.age, 6 + (n % 11));
          if (kind === 'rating' && done.length > 0)
            ratings.push({ practiceId, drillId: done[n % done.length].drillId, rating });
          if (kind === 'topic')
            season.weeks = season.weeks.with(n % 10, aimedAt(season.weeks[n % 10], 'Dribbling'));
          season = plan(season, { squad, ratings });

          const held = season.practices.filter((it) => !it.isCancelled);
          expect(held.map(({ lesson }) => lesson)).toEqual([...held.keys()]);
          const coming = held.filter((it) => !it.isFixed);
          const request = { ...squad, minutes: team.minutes };
          expect(coming.flatMap(({ blocks }) => faultsIn(blocks, request))).toEqual([]);
          const banned = ratings.filter((it) => it.rating === 'never-again');
          expect(banned.flatMap(({ drillId }) => blocksWith(season, drillId))).toEqual([]);
          const uses = held.flatMap((it) => it.done ?? playedIn(it)).map((it) => it.drillId);
          const overused = drills.filter(
            ({ id, phase }) => phase !== 'game' && uses.filter((it) => it === id).length > 4,
          );
          expect(overused.map(({ id }) => id)).toEqual([]);
        }
      }),
      { seed: 7, numRuns: 25 },
    );
  });
});

describe('a drill that comes back', () => {
  it('takes its next progression each time, and the plan says so', () => {
    const repeated = drills
      .filter(({ phase }) => phase !== 'game')
      .map(({ id }) => blocksWith(built, id))
      .filter((blocks) => blocks.length > 1);
    expect(repeated.length).toBeGreaterThan(5);
    for (const blocks of repeated) {
      expect(blocks.map(({ variation }) => variation)).toEqual([...blocks.keys()]);
      expect(blocks[0].reason).not.toContain('Back for');
      expect(blocks[1].reason).toContain('Back for a second time, with its first progression.');
    }
  });

  it.each([
    [0, null, 'with its first progression.'],
    [0, 'worked', 'with its first progression. It worked last time.'],
    [0, 'too-easy', 'with its second progression. It was too easy last time.'],
    [0, 'too-hard', 'with its first regression. It was too hard last time.'],
    [1, 'too-hard', 'as first written. It was too hard last time.'],
    [2, null, 'as first written.'],
    [2, 'too-easy', 'with its second progression. It was too easy last time.'],
  ] as const)('after variation %i, rated %s, is back %s', (variation, rating, words) => {
    const history = new History();
    history.add('rondo', 0, variation, rating);
    const drill = { id: 'rondo', contents: { progressions: 2, regressions: 1 } } as never;
    expect(describeComeback(history.comebackOf(drill, 3))).toBe(`Back for a second time, ${words}`);
  });

  it('is in at most four of any twenty practices of the longest season', () => {
    const all = lineUps(build({ weeks: 40 }));
    const others = drills.filter(({ phase }) => phase !== 'game');
    const overused = all.flatMap((_, at) => {
      const window = all.slice(at, at + 20).flat();
      return others.filter(({ id }) => window.filter((it) => it === id).length > 4);
    });
    expect(overused.map(({ id }) => id)).toEqual([]);
  });
});

describe('the calendar', () => {
  it('passes a cancelled lesson on, and only the last is left over', () => {
    const season = plan(changing(built, 2, { isCancelled: true }));
    expect(lineUps(season).toSpliced(2, 1)).toEqual(lineUps(built).slice(0, -1));
    expect(lineUps(plan(changing(season, 2, { isCancelled: false })))).toEqual(lineUps(built));
  });

  it('keeps the lessons in order when a practice is moved past others', () => {
    const season = plan(changing(built, 0, { date: '2030-03-16' }));
    expect(season.practices.slice(0, 5).map(({ id }) => id)).toEqual([
      'p1',
      'p2',
      'p3',
      'p0',
      'p4',
    ]);
    expect(lineUps(season)).toEqual(lineUps(built));
  });

  it('lets the lessons flow round an edited practice', () => {
    const edited = changing(built, 3, { isFixed: true, done: playedIn(built.practices[3]) });
    const { practices } = plan(changing(edited, 1, { isCancelled: true }));
    expect(practices.slice(2, 6).map(({ lesson }) => lesson)).toEqual([1, 3, 2, 4]);
    expect(practices[3].outcome).toBe('untouched');
  });
});

describe('a rating', () => {
  const { drill } = built.practices[0].blocks[1];
  const rated = (rating) =>
    plan(after(built, 1), { ratings: [{ practiceId: 'p0', drillId: drill.id, rating }] });

  it.each([
    ['worked', 1],
    ['too-easy', 2],
    ['too-hard', -1],
  ])('of %s brings the drill back as variation %i, and leaves most as it was', (rating, step) => {
    const season = rated(rating);
    expect(blocksWith(season, drill.id)[0].variation).toBe(step);
    const changed = lineUps(season).filter((it, at) => it.join() !== lineUps(built)[at].join());
    expect(changed.length).toBeLessThan(5);
  });

  it('of never again in an earlier season keeps the drill out of a new one', () => {
    const ratings = [{ practiceId: 'last year', drillId: drill.id, rating: 'never-again' }];
    expect(blocksWith(build({ ratings } as never), drill.id)).toEqual([]);
  });

  it('of too easy or too hard, given often, moves the level of a new season', () => {
    const beginnersAfter = (rating) => {
      const ratings = ['a', 'b'].map((drillId) => ({ practiceId: 'last year', drillId, rating }));
      const { practices } = build({ ratings } as never);
      return practices.flatMap((it) => it.blocks).filter((it) => it.drill.level === 'Beginner');
    };
    expect(beginnersAfter('too-hard').length).toBeGreaterThan(beginnersAfter('too-easy').length);
  });
});

it('a new topic changes its week and leaves the weeks before it', () => {
  const season = plan({
    ...built,
    weeks: built.weeks.with(4, aimedAt(built.weeks[4], 'Shooting')),
  });
  expect(lineUps(season).slice(0, 8)).toEqual(lineUps(built).slice(0, 8));
  const blocks = season.practices.slice(8, 10).flatMap((it) => it.blocks);
  const others = blocks.filter(({ drill }) => !drill.categories.includes('Shooting'));
  // Later weeks have used up the shooting warm-ups that need no goal.
  expect(others.filter(({ drill }) => drill.phase !== 'warm-up')).toEqual([]);
});

it('a practice past the last lesson carries on with the last week, and takes Pro', () => {
  const outcomesOf = (isPro: boolean) => {
    const season = build({ weeks: 1, isPro } as never);
    const extra = { ...season.practices[1], id: 'extra', date: '2030-03-30' };
    const { practices } = plan({ ...season, practices: [...season.practices, extra] }, { isPro });
    return practices.map(({ week, outcome }) => `${week.number} ${outcome}`);
  };
  expect(outcomesOf(true)).toEqual(['1 planned', '1 planned', '1 planned']);
  expect(outcomesOf(false)).toEqual(['1 planned', '1 planned', '1 locked']);
});
