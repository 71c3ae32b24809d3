import type { MatchFormat } from './format';

const POSITION_NAMES = {
  GK: 'Keeper',
  LB: 'Left back',
  LCB: 'Left centre back',
  CB: 'Centre back',
  RCB: 'Right centre back',
  RB: 'Right back',
  LM: 'Left midfield',
  CM: 'Centre midfield',
  RM: 'Right midfield',
  LF: 'Left forward',
  CF: 'Centre forward',
  RF: 'Right forward',
} as const;

/** Also the short label for a grid. */
export type PositionId = keyof typeof POSITION_NAMES;
export const POSITION_IDS = Object.keys(POSITION_NAMES) as PositionId[];
export const GOAL = 'GK' satisfies PositionId;

/** The id of the player at each position. A side that is short leaves some out. */
export type Lineup = Partial<Record<PositionId, string>>;

export interface Position {
  id: PositionId;
  name: string;
  line: 'goal' | 'defence' | 'midfield' | 'attack';
  /** From 0 at the left touchline to 1 at the right. */
  x: number;
  /** From 0 at the top, where the opponents' goal is, to 1 at the team's own goal line. */
  y: number;
}

/** Defence, midfield and attack, for each number of outfield players. */
const FORMATIONS: Record<number, PositionId[][]> = {
  2: [['CB'], [], ['CF']],
  3: [['CB'], [], ['LF', 'RF']],
  4: [['CB'], ['LM', 'RM'], ['CF']],
  5: [['LB', 'RB'], ['CM'], ['LF', 'RF']],
  6: [['LB', 'RB'], ['LM', 'CM', 'RM'], ['CF']],
  7: [['LB', 'CB', 'RB'], ['LM', 'CM', 'RM'], ['CF']],
  8: [
    ['LB', 'CB', 'RB'],
    ['LM', 'RM'],
    ['LF', 'CF', 'RF'],
  ],
  9: [
    ['LB', 'CB', 'RB'],
    ['LM', 'CM', 'RM'],
    ['LF', 'CF', 'RF'],
  ],
  10: [
    ['LB', 'LCB', 'RCB', 'RB'],
    ['LM', 'CM', 'RM'],
    ['LF', 'CF', 'RF'],
  ],
  11: [
    ['LB', 'LCB', 'CB', 'RCB', 'RB'],
    ['LM', 'CM', 'RM'],
    ['LF', 'CF', 'RF'],
  ],
};

const LINES = ['defence', 'midfield', 'attack'] as const;

export const positionName = (id: PositionId): string => POSITION_NAMES[id];

/** From the goal forwards, and from left to right. Lines are spread evenly up the pitch. */
export function positionsFor(format: Pick<MatchFormat, 'onField' | 'hasKeeper'>): Position[] {
  const outfield = FORMATIONS[format.onField - Number(format.hasKeeper)] ?? [];
  const lines = [
    { line: 'goal' as const, ids: format.hasKeeper ? [GOAL as PositionId] : [] },
    ...LINES.map((line, at) => ({ line, ids: outfield[at] ?? [] })),
  ].filter(({ ids }) => ids.length > 0);
  return lines.flatMap(({ line, ids }, row) =>
    ids.map((id, column) => ({
      id,
      name: POSITION_NAMES[id],
      line,
      x: (column + 0.5) / ids.length,
      y: 1 - (row + 0.5) / lines.length,
    })),
  );
}

export const positionOf = (lineup: Lineup, playerId: string): PositionId | undefined =>
  POSITION_IDS.find((id) => lineup[id] === playerId);
