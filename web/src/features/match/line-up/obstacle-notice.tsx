import type { ReactNode } from 'react';
import type { Action } from '@shared/match/events';
import type { MatchFormat } from '@shared/match/format';
import type { Nearest, Obstacle } from '@shared/match/rotation-types';
import { Notice } from '@/components/notice';
import { Button } from '@/components/ui/button';
import { singleTap } from '@/lib/single-tap';
import type { MatchAtHand } from '../data/match-at-hand';

interface ObstacleNoticeProps {
  match: MatchAtHand;
  obstacle: Obstacle;
  onFormat: (format: MatchFormat) => void;
}

/** Says why the rotation can't be as asked, and offers the nearest one that can. */
export function ObstacleNotice({ match, obstacle, onFormat }: ObstacleNoticeProps): ReactNode {
  const { message, nearest } = obstacle;

  function take({ onField, everyoneKeeps, dropPins = [], request }: Nearest): void {
    if (onField !== undefined) onFormat({ ...match.format, onField });
    const keepers = everyoneKeeps ? request.players : [];
    match.record(
      ...keepers.map(({ id }): Action => ({ type: 'keeps', playerId: id, canKeep: true })),
      ...dropPins.map((pin): Action => ({ type: 'pin', ...pin, place: null })),
    );
  }

  return (
    <Notice tone="warning">
      {/* The message ends with what the button says. */}
      <p className="font-semibold">
        {nearest ? message.replace(`${nearest.label}.`, '') : message}
      </p>
      {nearest && (
        <Button className="mt-2.5 max-sm:w-full" onClick={singleTap(() => take(nearest))}>
          {nearest.label}
        </Button>
      )}
    </Notice>
  );
}
