// Prints what the starter library covers, and what the planner makes of it. Usage: npm run coverage
import { readdirSync, readFileSync } from 'node:fs';
import { CATEGORIES } from '../../dist/shared/drills/categories.js';
import {
  drillsOn,
  MAIN_TOPICS,
  range,
  sharesOf,
  tryCategories,
  tryMainTopics,
  tryProblems,
} from '../../dist/shared/planning/coverage.js';
import { figuresOf, trySeasons } from '../../dist/shared/season/coverage.js';

const folder = new URL('../drills/', import.meta.url);
const all = readdirSync(folder).map((id) => {
  const drill = JSON.parse(readFileSync(new URL(`${id}/drill.json`, folder), 'utf8'));
  const { progressions, regressions } = drill;
  const contents = { progressions: progressions.length, regressions: regressions.length };
  return { ...drill, contents };
});
const free = all.filter(({ isPro }) => !isPro);

/** `cells` gives a row's columns by their headings. */
function print(title, rows, cells) {
  const table = rows.map((row) => cells(row));
  const lines = [Object.keys(table[0]), ...table.map((it) => Object.values(it).map(String))];
  const widths = lines[0].map((_, at) => Math.max(...lines.map((line) => line[at].length)));
  console.log(`\n${title}`);
  for (const line of lines)
    console.log(
      line
        .map((cell, at) => (at === 0 ? cell.padEnd(widths[at]) : cell.padStart(widths[at])))
        .join('  '),
    );
}

const percent = (share) => (Number.isNaN(share) ? '-' : `${Math.floor(100 * share + 1e-9)}%`);

function printShares(title, tried) {
  print(title, [...tried], ([name, practices]) => {
    const shares = sharesOf(practices);
    return {
      Asked: name,
      Practices: shares.practices,
      Refused: shares.unmet,
      'On topic': percent(shares.onTopic),
      Worst: percent(shares.leastOnTopic),
      'Fewest blocks': shares.fewestBlocksOnTopic,
      'Two queues': shares.queuesInARow,
      'Active to 10, worst': percent(shares.leastActive),
      'Injury warm-up from 12': percent(shares.preventInjury),
    };
  });
}

function printSeasons(title, squads, cones) {
  print(title, range(7, 16), (age) => {
    const seasons = trySeasons(all, age, squads, cones).map(figuresOf);
    const each = (name) => seasons.map((it) => it[name]);
    return {
      Age: age,
      Seasons: seasons.length,
      'Most refused': Math.max(...each('unmet')),
      'Fewest drills': Math.min(...each('differentDrills')),
      'On topic, worst': percent(Math.min(...each('onTopic'))),
      'Most uses': Math.max(...each('mostUses')),
      'Fewest progressions': Math.min(...each('progressions')),
      'Most plain repeats': Math.max(...each('plainRepeats')),
    };
  });
}

console.log(
  `${all.length} drills, ${free.length} of them free (${percent(free.length / all.length)}).`,
);

print('Drills by age (warm-ups, games among them)', [...range(4, 18), 30], (age) => ({
  Age: age,
  ...Object.fromEntries(
    MAIN_TOPICS.map((topic) => {
      const drills = drillsOn(all, topic, age);
      const count = (phase) => drills.filter((it) => it.phase === phase).length;
      return [topic, `${drills.length} (${count('warm-up')}, ${count('game')})`];
    }),
  ),
}));
print('Drills by category', CATEGORIES, (category) => ({
  Category: category,
  All: drillsOn(all, category).length,
  Free: drillsOn(free, category).length,
}));

const BAG = 'a ball each, 40 cones, bibs and no goals';
printShares('Pro, ages 7 to 18, 6 to 24 players, any kit', tryMainTopics(all, false));
printShares(`The same with ${BAG}`, tryMainTopics(all, true));
printShares(`Free, with ${BAG}`, tryMainTopics(free, true));
printShares('Pro, ages 13 to 16, 6 to 24 players, any kit', tryCategories(all, false));
printShares(`The same with ${BAG}`, tryCategories(all, true));
printShares(`Problems as Pro, with ${BAG}`, tryProblems(all, true));
printShares(`Problems as Free, with ${BAG}`, tryProblems(free, true));

const SEASONS = 'Pro seasons of 20 practices with a ball each and no goals';
printSeasons(`${SEASONS}: 4 to 16 players, 20 to 40 cones`, range(4, 16), [20, 30, 40]);
printSeasons('The same for 17 to 24 players with 20 or 40 cones', range(17, 24), [20, 40]);
printSeasons('The same for 4 to 24 players with no cones or 12', range(4, 24), [0, 12]);
