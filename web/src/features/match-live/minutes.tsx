import type { ReactNode } from 'react';
import { matchMinutes } from '@shared/match/format';
import { minutesOf } from './side';
import type { Live } from './use-live';

/** A bar for each child who is or was there. Until the end, a paler one shows what is planned. */
export function Minutes({ live }: { live: Live }): ReactNode {
  const { match, state, rotation } = live;
  const isOver = state.phase === 'over';
  const rows = match.roster
    .filter(({ id }) => id in state.played || id in state.present)
    .map(({ id }) => {
      const played = minutesOf(live, id);
      const planned = isOver ? 0 : (rotation.players.find((it) => it.id === id)?.minutes ?? 0);
      return { id, played, byTheEnd: Math.max(played, Math.round(planned)) };
    });
  const most = Math.max(matchMinutes(match.format), ...rows.map((it) => it.byTheEnd));
  const share = (minutes: number): { width: string } => ({ width: `${(minutes / most) * 100}%` });
  return (
    <ul
      aria-label="Minutes played"
      className="grid grid-cols-[fit-content(40%)_1fr_auto] gap-x-3 gap-y-2"
    >
      {rows.map(({ id, played, byTheEnd }) => (
        <li key={id} className="col-span-full grid grid-cols-subgrid items-center text-lg">
          <span className="truncate font-bold">{live.nameOf(id)}</span>{' '}
          <span className="relative h-3 rounded-full bg-muted *:absolute *:h-full *:rounded-full">
            <span className="bg-primary/30" style={share(byTheEnd)} />
            <span className="bg-primary" style={share(played)} />
          </span>
          <span className="text-right tabular-nums">
            <strong>{played}</strong> {!isOver && id in state.present && `of ${byTheEnd} `}min
          </span>
        </li>
      ))}
    </ul>
  );
}
