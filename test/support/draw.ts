import type {
  Diagram,
  DiagramElement,
  Move,
  MoveKind,
  Point,
  Team,
} from '../../src/shared/diagram/document';

/** On 30 × 20 m, where a player's radius is about a metre. Each list of moves is a step. */
export function draw(elements: DiagramElement[], ...steps: Move[][]): Diagram {
  return {
    format: 'drillbook-diagram',
    version: 1,
    pitch: { kind: 'custom', length: 30, width: 20 },
    elements,
    steps: steps.map((moves, index) => ({ caption: `Caption ${index + 1}`, moves })),
  };
}

export const at = (x: number, y: number): Point => ({ x, y });

export function player(id: string, x: number, y: number, team: Team = 'a'): DiagramElement {
  return { kind: 'player', id, x, y, team, label: id };
}

export function ball(x: number, y: number, id = 'ball'): DiagramElement {
  return { kind: 'ball', id, x, y };
}

/** In the middle of the right end. */
export const GOAL: DiagramElement = { kind: 'goal', id: 'goal', x: 30, y: 10, facing: 180 };

const move =
  (kind: MoveKind) =>
  (by: string, to: Move['to']): Move => ({ kind, by, to });
export const [pass, run, dribble, shot] = [
  move('pass'),
  move('run'),
  move('dribble'),
  move('shot'),
];
