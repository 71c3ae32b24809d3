import type { PlayedMove, PlayedStep } from '@shared/diagram/choreography';
import { isPlayer, TEAMS, type Diagram, type Team } from '@shared/diagram/document';
import { playerName } from '@shared/diagram/review';
import type { Area } from '@shared/drills/area';
import { lengthIn, type Units } from '@shared/format/units';
import { countOf } from '@/lib/format';

export const TEAM_NAMES: Record<Team, string> = {
  a: 'Team A',
  b: 'Team B',
  c: 'Team C',
  neutral: 'Neutral',
  keeper: 'Keeper',
  coach: 'Coach',
};

const KIT = ['ball', 'cone', 'pole', 'goal', 'mini-goal', 'zone'] as const;
const DIRECTIONS = ['right', 'down', 'left', 'up'];

/** What the picture shows, for those who can't see it. */
export function describeDiagram({ elements }: Diagram, area: Area, units: Units): string {
  const players = elements.filter(isPlayer);
  const teams = TEAMS.flatMap((team) => {
    const { length } = players.filter((player) => player.team === team);
    return length > 0 ? `${TEAM_NAMES[team]}: ${length}` : [];
  });
  const kit = KIT.flatMap((kind) => {
    const { length } = elements.filter((element) => element.kind === kind);
    return length > 0 ? countOf(length, kind) : [];
  });
  const notes = elements.flatMap((element) => (element.kind === 'text' ? element.text : []));
  const size = `${lengthIn(area.length, units)} by ${lengthIn(area.width, units)} ${units}`;
  return [`An area of ${size}`, ...teams, kit.join(', '), ...notes]
    .filter(Boolean)
    .map((part) => `${part}.`)
    .join(' ');
}

/** What a step's lines say. */
export function describeMoves(diagram: Diagram, { moves }: PlayedStep): string {
  return moves.map((move) => describeMove(diagram, move)).join(' ');
}

function describeMove({ elements }: Diagram, { move, path, scores }: PlayedMove): string {
  const nameOf = (id: unknown): string | undefined => {
    const player = elements.filter(isPlayer).find((it) => it.id === id);
    return player && playerName(player);
  };
  const verb = { pass: 'passes', run: 'runs', dribble: 'dribbles', shot: 'shoots' }[move.kind];
  const receiver = nameOf(move.to)?.replace(/^./, (first) => first.toLowerCase());
  const quarters = Math.atan2(path.to.y - path.from.y, path.to.x - path.from.x) / (Math.PI / 2);
  const direction = DIRECTIONS.at(Math.round(quarters));
  const where = receiver ? `to ${receiver}` : scores ? 'into the goal' : direction;
  return `${nameOf(move.by)} ${verb} ${where}.`;
}
