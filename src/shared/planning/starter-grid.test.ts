// The floors that the planner keeps with the starter library. `npm run coverage` prints the figures.
import { faultsIn, starterDrills } from '../../../test/support/planning';
import { range, sharesOf, tryCategories, tryMainTopics, tryProblems } from './coverage';
import { SPACES } from './space';
import { suggestPractice } from './suggest';

const all = starterDrills();
const free = all.filter(({ isPro }) => !isPro);

const faultsOf = (tried) =>
  tried.flatMap(({ request, blocks }) =>
    faultsIn(blocks, request).map((fault) => `${JSON.stringify(request)}: ${fault}`),
  );

/** The floors that these practices fall below. `more` adds some to those that every practice keeps. */
function floorsBroken(byName: Map<string, never[]>, more = (_shares) => ({})) {
  return [...byName].flatMap(([name, tried]) => {
    const shares = sharesOf(tried);
    const floors = {
      'never two queues in a row': shares.queuesInARow === 0,
      'two thirds of young children are active': shares.leastActive >= 2 / 3,
      'half start with injury prevention': !(shares.preventInjury < 0.5),
      ...more(shares),
    };
    const broken = Object.keys(floors).filter((it) => !floors[it]);
    return [...broken, ...faultsOf(tried)].map((it) => `${name}: ${it}`);
  });
}

describe('as Pro', () => {
  it.each([
    ['any kit', false],
    ['no goals', true],
  ])('every practice on a main topic is 80%% on it, with %s', (_, withBag) => {
    const floors = ({ leastOnTopic }) => ({ '80% on topic': leastOnTopic >= 0.8 });
    expect(floorsBroken(tryMainTopics(all, withBag), floors)).toEqual([]);
  });

  it.each([
    ['category at 13 to 16', 2, tryCategories],
    ['problem', 3, tryProblems],
  ])('every %s gets %i blocks, with no goals', (_, least, tryEach) => {
    const floors = ({ fewestBlocksOnTopic }) => ({ 'enough blocks': fewestBlocksOnTopic >= least });
    expect(floorsBroken(tryEach(all, true), floors)).toEqual([]);
  });
});

it('as Free, every problem gets two blocks, with no goals', () => {
  const floors = ({ fewestBlocksOnTopic }) => ({ 'two blocks': fewestBlocksOnTopic >= 2 });
  expect(floorsBroken(tryProblems(free, true), floors)).toEqual([]);
});

describe.each([...range(4, 18), 30])('the free starter drills, at age %i', (age) => {
  const tryEach = (requests) =>
    requests.map((request) => ({ request, blocks: suggestPractice(free, request) ?? [] }));

  it('make a practice for 4 to 24 players and 45 to 90 minutes', () => {
    const tried = tryEach(
      range(4, 24).flatMap((players) =>
        [45, 60, 75, 90].map((minutes, at) => ({ age, players, minutes, seed: players + at })),
      ),
    );
    expect(floorsBroken(new Map([['any topic', tried]]))).toEqual([]);
    const odd = tried.filter(
      ({ blocks }) =>
        blocks.filter(({ drill }) => drill.phase === 'practice').length < 2 ||
        blocks.some(({ drill }) => drill.position === 'Goalkeeper'),
    );
    expect(odd.map(({ request }) => request)).toEqual([]);
  });

  it('make one from a bag of cones and four balls', () => {
    const request = { age, players: 11, minutes: 60, equipment: { cones: 20, balls: 4 } };
    expect(floorsBroken(new Map([['four balls', tryEach([request])]]))).toEqual([]);
  });

  it.each(SPACES.slice(0, 2))('make one for 6 to 20 players in $name', (space) => {
    const tried = tryEach(
      range(6, 20).map((players) => ({ age, players, minutes: 60, space, seed: players })),
    );
    expect(floorsBroken(new Map([[space.name, tried]]))).toEqual([]);
  });
});
