// The rotation for other programs. The site's own pages work it out in the browser.
import { AppError, invalidField } from '../../../kernel/errors';
import { formatError, type MatchFormat } from '../../../shared/match/format';
import { obstacleTo } from '../../../shared/match/obstacles';
import { planRotation } from '../../../shared/match/rotation';
import type { RotationPlayer, Shift, Unfairness } from '../../../shared/match/rotation-types';

export interface OpenRotationRequest extends MatchFormat {
  players: RotationPlayer[];
}

export interface OpenRotation {
  shifts: Pick<Shift, 'start' | 'minutes' | 'onField' | 'keeper' | 'lineup'>[];
  unfair: Unfairness[];
}

export function openRotation({ players, ...format }: OpenRotationRequest): OpenRotation {
  const error = formatError(format);
  if (error) throw invalidField(error.field, error.message);
  checkPlayers(players);

  const obstacle = obstacleTo({ format, players });
  if (obstacle) {
    const { code: condition, message, nearest: fix } = obstacle;
    const nearest = fix && {
      description: fix.label,
      request: { ...fix.request.format, players: fix.request.players },
    };
    throw new AppError('no_rotation_fits', message, { extensions: { condition, nearest } });
  }

  const { shifts, unfair } = planRotation({ format, players });
  return {
    shifts: shifts.map(({ start, minutes, onField, keeper, lineup }) => {
      return { start, minutes, onField, keeper, lineup };
    }),
    unfair,
  };
}

function checkPlayers(players: RotationPlayer[]): void {
  for (const [at, { id, from = 0, until = Infinity }] of players.entries()) {
    const field = `players.${at}`;
    if (players.findIndex((other) => other.id === id) < at)
      throw invalidField(`${field}.id`, `Player ${at + 1} has the same id as an earlier one.`);
    if (until < from)
      throw invalidField(`${field}.until`, `Player ${at + 1} leaves before arriving.`);
  }
}
