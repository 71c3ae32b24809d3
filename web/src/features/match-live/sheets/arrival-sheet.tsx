import type { ReactNode } from 'react';
import { absentOf, minutesOf } from '../side';
import { NameGrid, Sheet, type SheetProps } from './sheet';

export function ArrivalSheet({ live, onClose }: SheetProps): ReactNode {
  const { played, phase } = live.state;
  const absent = absentOf(live);
  const add = (playerId: string): void => {
    live.record({ type: 'here', playerId });
    // Before kick-off they come one after another.
    if (phase !== 'before' || absent.length === 1) onClose();
  };
  return (
    <Sheet
      title="Who can play now?"
      description="The rest of the match is planned again with them."
      onClose={onClose}
    >
      <NameGrid
        title="Back again"
        live={live}
        playerIds={absent.filter((id) => id in played)}
        noteOn={(id) => `${minutesOf(live, id)} min`}
        onChoose={add}
      />
      <NameGrid
        title="Just arrived"
        live={live}
        playerIds={absent.filter((id) => !(id in played))}
        noteOn={() => ''}
        onChoose={add}
      />
    </Sheet>
  );
}
