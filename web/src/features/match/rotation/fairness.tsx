import { Scale } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Rotation, Unfairness } from '@shared/match/rotation-types';
import { Notice } from '@/components/notice';
import { listOf, type NameOf } from '../words';

const REASONS: Record<Unfairness['reason'], string> = {
  pins: 'because of the pins',
  arrival: 'after arriving late',
  leaving: 'with part of the match missed',
  keeping: 'because too few will go in goal',
  covering: 'to cover for those who are away',
  played: 'as too little time is left to even it out',
};

function spanOf(minutes: number[]): string {
  const [least, most] = [Math.min(...minutes), Math.max(...minutes)].map(Math.round);
  if (least === most) return `${least} min`;
  return `${least} ${new Set(minutes.map(Math.round)).size > 2 ? 'to' : 'or'} ${most} min`;
}

/** Says how level the minutes are, and if they are not, for whom and why. */
export function Fairness({ rotation, nameOf }: { rotation: Rotation; nameOf: NameOf }): ReactNode {
  const { players, unfair } = rotation;
  const twice = players.filter(({ sitsTwice }) => sitsTwice).map(({ id }) => nameOf(id));
  const sitting =
    twice.length > 0 &&
    `${twice.length > 4 ? `${twice.length} players` : listOf(twice)} ${twice.length > 1 ? 'sit' : 'sits'} out two shifts in a row.`;

  if (unfair.length === 0) {
    const all = players.map(({ minutes }) => minutes);
    return (
      <div
        role="status"
        className="flex gap-3 rounded-xl bg-accent px-3 py-2.5 text-accent-foreground"
      >
        <Scale className="mt-0.5 size-5 shrink-0" />
        <p className="min-w-0">
          <strong className="block">Everyone plays {spanOf(all)}.</strong>{' '}
          <span className="text-sm">{sitting || 'Nobody sits out twice in a row.'}</span>
        </p>
      </div>
    );
  }

  const kindOf = ({ gets, reason }: Unfairness): string => `${gets} ${reason}`;
  const kinds = [...new Map(unfair.map((it) => [kindOf(it), it])).values()];
  const minutesOf = (ids: string[], isAmong: boolean): number[] =>
    players.filter(({ id }) => ids.includes(id) === isAmong).map(({ minutes }) => minutes);
  const rest = minutesOf(
    unfair.map(({ playerId }) => playerId),
    false,
  );
  return (
    <Notice tone="warning" title="The minutes are not level">
      {kinds.map((kind) => {
        const ids = unfair.filter((it) => kindOf(it) === kindOf(kind)).map((it) => it.playerId);
        return (
          <p key={kindOf(kind)}>
            {listOf(ids.map(nameOf))} {ids.length > 1 ? 'get' : 'gets'}{' '}
            {kind.gets === 'fewer' && 'only '}
            {spanOf(minutesOf(ids, true))}, {REASONS[kind.reason]}.
          </p>
        );
      })}
      <p>
        {rest.length > 1 && `The others get ${spanOf(rest)}.`} {sitting}
      </p>
    </Notice>
  );
}
