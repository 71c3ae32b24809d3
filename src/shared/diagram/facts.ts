import type { Area } from '../drills/area';
import { type Diagram, type DiagramElement, isPlayer, type Team } from './document';

interface DrawnFacts {
  area: Area;
  /** Without the coach. */
  players: number;
  equipment: Record<string, number>;
}

const KIT: [DiagramElement['kind'], string][] = [
  ['ball', 'balls'],
  ['cone', 'cones'],
  ['pole', 'poles'],
  ['goal', 'goals'],
  ['mini-goal', 'mini-goals'],
];
const OUTFIELD: Team[] = ['a', 'b', 'c', 'neutral'];

/** Of the canvas's length and of its width. A smaller rectangle is a box or two gates. */
const SMALLEST_SHARE = 0.4;

/**
 * The area that a coach marks out: the largest rectangle with a cone on each corner. The canvas
 * may be larger, to leave room for goals and waiting players. Without such cones it is the canvas.
 */
export function markedArea({ pitch, elements }: Diagram): Area {
  const tenths = (metres: number): number => Math.round(metres * 10);
  const cones = elements.filter(({ kind }) => kind === 'cone');
  const spots = new Set(cones.map(({ x, y }) => `${tenths(x)} ${tenths(y)}`));
  const hasCone = (x: number, y: number): boolean => spots.has(`${tenths(x)} ${tenths(y)}`);
  let largest: Area | undefined;
  for (const from of cones) {
    for (const to of cones) {
      const [length, width] = [tenths(to.x - from.x) / 10, tenths(to.y - from.y) / 10];
      if (length < pitch.length * SMALLEST_SHARE || width < pitch.width * SMALLEST_SHARE) continue;
      if (largest && length * width <= largest.length * largest.width) continue;
      if (hasCone(from.x, to.y) && hasCone(to.x, from.y)) largest = { length, width };
    }
  }
  return largest ?? { length: pitch.length, width: pitch.width };
}

/** The drill facts that follow from a diagram. Every outfield team but the largest needs bibs. */
export function factsOf(diagram: Diagram): DrawnFacts {
  const { elements } = diagram;
  const players = elements.filter(isPlayer).filter(({ team }) => team !== 'coach');
  const sizes = OUTFIELD.map((team) => players.filter((player) => player.team === team).length);
  const counts: [string, number][] = [
    ...KIT.map(([kind, name]): [string, number] => [
      name,
      elements.filter((element) => element.kind === kind).length,
    ]),
    ['bibs', sizes.reduce((sum, size) => sum + size) - Math.max(...sizes)],
  ];
  return {
    area: markedArea(diagram),
    players: players.length,
    equipment: Object.fromEntries(counts.filter(([, count]) => count > 0)),
  };
}
