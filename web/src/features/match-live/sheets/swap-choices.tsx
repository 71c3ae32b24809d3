import type { ReactNode } from 'react';
import { positionName, positionOf, positionsFor, type PositionId } from '@shared/match/positions';
import { benchOf, lineupOf, minutesOf, swapInto } from '../side';
import { NameGrid, Sheet, type SheetProps } from './sheet';

/** Everyone who could take a position. From the bench, whoever has played least comes first. */
export function Takers({
  live,
  position,
  onClose,
}: SheetProps & { position: PositionId }): ReactNode {
  const lineup = lineupOf(live);
  const isEmpty = lineup[position] === undefined;
  const choose = (playerId: string): void => {
    live.record(...swapInto(live, playerId, position));
    onClose();
  };
  return (
    <>
      <NameGrid
        title={isEmpty ? 'Move over' : 'Change places with'}
        live={live}
        playerIds={positionsFor(live.match.format).flatMap(({ id }) =>
          id === position ? [] : (lineup[id] ?? []),
        )}
        noteOn={(id) => positionOf(lineup, id) ?? ''}
        onChoose={choose}
      />
      <NameGrid
        title={isEmpty ? 'Bring on' : 'Take off, and bring on'}
        live={live}
        playerIds={benchOf(live).sort((a, b) => minutesOf(live, a) - minutesOf(live, b))}
        noteOn={(id) => (live.state.phase === 'before' ? '' : `${minutesOf(live, id)} min`)}
        onChoose={choose}
      />
    </>
  );
}

export function EmptyPlaceSheet(props: SheetProps & { position: PositionId }): ReactNode {
  return (
    <Sheet
      title={positionName(props.position)}
      description="Nobody plays here."
      onClose={props.onClose}
    >
      <Takers {...props} />
    </Sheet>
  );
}

/** Everyone whose place a child on the bench could take. */
export function Places({ live, playerId, onClose }: SheetProps & { playerId: string }): ReactNode {
  const lineup = lineupOf(live);
  const { phase } = live.state;
  return (
    <NameGrid
      title="Put on for"
      live={live}
      playerIds={positionsFor(live.match.format).flatMap(({ id }) => lineup[id] ?? [])}
      noteOn={(id) => {
        const position = positionOf(lineup, id) ?? '';
        return phase === 'before' ? position : `${position} · ${minutesOf(live, id)} min`;
      }}
      onChoose={(holder) => {
        const position = positionOf(lineup, holder);
        if (position) live.record(...swapInto(live, playerId, position));
        onClose();
      }}
    />
  );
}
