// The floors that seasons keep with the starter library. `npm run coverage` prints the figures.
import { randomUUID } from 'node:crypto';
import { faultsIn, starterDrills } from '../../../test/support/planning';
import { range } from '../planning/coverage';
import { figuresOf, trySeasons } from './coverage';
import { newSeason, planSeason } from './season';

const drills = starterDrills();

it.each(range(7, 16))('twenty practices at age %i keep every floor, without goals', (age) => {
  const seasons = [
    ...trySeasons(drills, age, [6 + (age % 5), 11 + (age % 6)], [20, 30, 40]),
    ...trySeasons(drills, age, [age % 2 === 0 ? 12 : 17 + (age % 8)], [0, 12, 20, 40]),
  ];
  const broken = seasons.flatMap((season) => {
    const { squad, practices } = season;
    const figures = figuresOf(season);
    const floors = {
      'twenty plans': practices.length === 20 && figures.unmet === 0,
      '45 different drills': figures.differentDrills >= 45,
      '80% on topic': figures.onTopic >= 0.8,
      'at most four times': figures.mostUses <= 4,
      'some drills come back': figures.progressions >= 10,
      'every repeat has a progression': figures.plainRepeats === 0,
      'never two queues in a row': figures.queuesInARow === 0,
      'two thirds of young children are active': figures.leastActive >= 2 / 3,
      'half start with injury prevention': !(figures.preventInjury < 0.5),
    };
    return [
      ...Object.keys(floors).filter((it) => !floors[it]),
      ...practices.flatMap(({ blocks, minutes }) => faultsIn(blocks, { ...squad, minutes })),
    ].map((it) => `${JSON.stringify(squad)}, ${practices[0].minutes} minutes: ${it}`);
  });
  expect(broken).toEqual([]);
});

it.each(range(5, 16))('the two free weeks at age %i keep to their topics', (age) => {
  const days = [2, 4].map((weekday) => ({ weekday, time: '17:30', minutes: 60 }));
  const season = newSeason(age, { startsOn: '2030-01-07', weeks: 2, days }, randomUUID);
  const free = drills.filter(({ isPro }) => !isPro);
  const strays = planSeason(season, { squad: { age, players: 11 }, drills: free, isPro: false })
    .flatMap(({ week, blocks }) => blocks.map(({ drill }) => ({ week, ...drill })))
    .filter(
      ({ week, categories }) =>
        !categories.includes(week.category) ||
        ['Set pieces', 'Goalkeeping'].includes(categories[0]),
    );
  expect(strays.length).toBeLessThanOrEqual(1);
});
