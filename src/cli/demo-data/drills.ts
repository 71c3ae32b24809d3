import { after, DAY } from '../../kernel/clock';
import { Drill } from '../../modules/catalog';
import type { Category } from '../../shared/drills/categories';
import { LEVELS, PHASES, POSITIONS } from '../../shared/drills/terms';
import { slugify } from '../../shared/drills/slug';
import type { SeededRandom } from './seeded-random';

export type Files = Pick<Drill, 'pdf' | 'thumbnail' | 'video' | 'diagram'>;

const words = (text: string): string[] => text.split(', ');

const SHAPES = words(
  'Diamond, Box, Triangle, Two-Zone, Three-Zone, Four-Goal, Channel, Gate, Circle, Wide, ' +
    'One-Touch, Two-Touch, Overload, Half-Field, Quick-Fire, End-Zone',
);
const FORMS = words('Game, Circuit, Race, Pattern, Waves, Challenge, Ladder, Duel, Grid, Rotation');
const THEMES: [name: string, categories: Category[]][] = [
  ['Passing', ['Passing', 'Weight of the pass']],
  ['Rondo', ['Rondos', 'Possession']],
  ['Pressing', ['Pressing', 'Defending in the attacking third']],
  ['Finishing', ['Shooting', 'Striker', 'Attacking in the final third']],
  ['Dribbling', ['Dribbling', '1v1']],
  ['Crossing', ['Crossing', 'Winger', 'Outside Back']],
  ['Build-Up', ['Build up in the defensive third', 'Center Back', 'Breaking lines']],
  ['Counterattack', ['Counterattack', 'Transition from defending to attacking']],
  ['Recovery', ['Defending', 'Rest Defense', 'Transition from attacking to defending']],
  ['Scanning', ['Perception & Awareness', 'Center Mid']],
  ['Switching', ['Switching the point of attack', 'Build up in the middle third']],
  ['Third-Man', ['Third man run', 'Timing of the run']],
  ['Relay', ['Relay', 'Fun', 'Fitness & Endurance']],
];
const TAGS = words('first touch, small-sided, indoor, weak foot, speed, teamwork, technique');

const KEY_WORDS = words('Head up, Small touches, Open your body, Move after you pass, Stay low');
const QUESTIONS = [
  { question: 'Where is the space?', answer: 'Away from the nearest defender.' },
  { question: 'When do you look up?', answer: 'Before the ball arrives.' },
];

/** The fields that fit a drill to a squad, drawn to agree with its other facts. */
function scaling(random: SeededRandom, drill: Partial<Drill>): Partial<Drill> {
  const { area, ageMin, playersMax, equipment, phase } = drill;
  const hasGoals = equipment && random.happens(0.4);
  return {
    ...(playersMax && {
      playersAtOnce: random.happens(0.75) ? playersMax : random.between(2, playersMax),
    }),
    ...(area &&
      ageMin &&
      random.happens(0.6) && {
        areaSizes: [{ ageMax: ageMin + 1, length: area.length - 5, width: area.width - 2 }],
      }),
    ...(hasGoals && {
      equipment: { ...equipment, 'mini-goals': 2 },
      optionalKit: random.happens(0.8) ? ['mini-goals'] : [],
    }),
    preventsInjury: phase === 'warm-up' && random.happens(0.25),
  };
}

function facts(random: SeededRandom): Partial<Drill> {
  const ageMin = random.between(5, 14);
  const playersMin = random.between(1, 5) * 2;
  return {
    ...(random.happens(0.9) && { ageMin, ageMax: ageMin + random.between(2, 6) }),
    ...(random.happens(0.92) && { playersMin, playersMax: playersMin + random.between(0, 8) }),
    ...(random.happens(0.85) && {
      minutes: random.between(2, 5) * 5,
      area: { length: random.between(3, 9) * 5, width: random.between(2, 6) * 5 },
      equipment: { balls: random.between(1, 8), cones: random.between(4, 16) },
      phase: random.pick(PHASES),
      involvesHeading: random.happens(0.05),
    }),
    level: random.pick(LEVELS),
    position: random.happens(0.4) ? random.pick(POSITIONS) : null,
  };
}

interface DrillPlan {
  count: number;
  from: number;
  now: number;
  takenIds: string[];
  /** What the drills show and offer, since they have no files of their own. */
  files: Files[];
}

/** Oldest first. The first is free, published and there from the start, so anyone can download. */
export function demoDrills(random: SeededRandom, plan: DrillPlan): Drill[] {
  const { count, from, now, files } = plan;
  const taken = new Set(plan.takenIds);
  const atLaunch = Math.ceil(count / 3);
  const later = random.moments(count - atLaunch, from, now);

  return Array.from({ length: count }, (_, index) => {
    const [theme, categories] = random.pick(THEMES);
    const name = `${random.pick(SHAPES)} ${theme} ${random.pick(FORMS)}`;
    let title = name;
    for (let n = 2; taken.has(slugify(title)); n++) title = `${name} ${n}`;
    taken.add(slugify(title));

    const createdAt = new Date(later[index - atLaunch] ?? from);
    const drill = new Drill(null, createdAt);
    const published = index === 0 || random.happens(0.95);
    const content: Partial<Drill> = {
      id: slugify(title),
      title,
      description: `A demo drill about ${theme.toLowerCase()}. Its facts are made up, and its diagram and video are a sample's.`,
      categories: categories.filter((_category, at) => at === 0 || random.happens(0.5)),
      tags: ['demo', theme.toLowerCase(), random.pick(TAGS)],
      isPro: index > 0 && random.happens(0.45),
      published,
      ...facts(random),
      ...random.pick(files),
      keyWords: [...new Set([random.pick(KEY_WORDS), random.pick(KEY_WORDS)])],
      questions: QUESTIONS,
    };
    Object.assign(content, scaling(random, content));
    if (index > 0 && random.happens(0.06)) Object.assign(content, { pdf: '', diagram: null });
    if (!published && random.happens(0.3))
      content.publishAt = after(new Date(now), random.between(1, 30) * DAY);
    drill.revise(content, createdAt);
    return drill;
  });
}
