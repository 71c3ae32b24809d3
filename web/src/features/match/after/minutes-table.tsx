import type { ReactNode } from 'react';
import type { MatchSummary } from '@shared/match/match';
import { totalsOf } from '@shared/match/totals';
import type { Player } from '@shared/season/team';
import { namesOf } from '../data/match-at-hand';

interface MinutesTableProps {
  roster: readonly Player[];
  matches: readonly MatchSummary[];
  /** It then also counts the matches that each was at, and lists those who were at none. */
  isSeason?: boolean;
}

const NONE = { matches: 0, minutes: 0, starts: 0, turnsInGoal: 0 };
const count = 'w-12 text-center sm:w-14';

/** In the roster's order, so that it is no ranking. */
export function MinutesTable({ roster, matches, isSeason }: MinutesTableProps): ReactNode {
  const totals = totalsOf(matches);
  const nameOf = namesOf(roster);
  const rows = roster
    .filter(({ id }) => isSeason === true || id in totals)
    .map(({ id }) => ({ id, ...NONE, ...totals[id] }));
  const most = Math.max(1, ...rows.map(({ minutes }) => minutes));
  const hasKeeper = matches.some(({ format }) => format.hasKeeper);
  return (
    <table className="w-full table-fixed tabular-nums">
      <thead className="text-[0.6875rem] leading-tight wrap-normal sm:text-xs text-muted-foreground">
        <tr className="*:pb-1.5 *:align-bottom *:font-medium">
          <th className="w-20 text-left min-[23rem]:w-25 sm:w-28">Player</th>
          <th className="text-left">Minutes</th>
          {isSeason && <th className={count}>Matches</th>}
          <th className={count}>{isSeason ? 'Starts' : 'Started'}</th>
          {hasKeeper && <th className={count}>Turns in goal</th>}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ id, minutes, starts, turnsInGoal, matches: at }) => (
          <tr key={id} className="border-t *:py-2">
            <th
              scope="row"
              className="truncate pr-1 text-left font-semibold max-sm:text-[0.9375rem]"
            >
              {nameOf(id)}
            </th>
            <td>
              <span className="flex items-center gap-2 pr-1">
                <span className="min-w-7 font-semibold">{Math.round(minutes)}</span>
                <span className="flex-1">
                  <span
                    className="block h-2.5 rounded-full bg-primary"
                    style={{ width: `${(100 * minutes) / most}%` }}
                  />
                </span>
              </span>
            </td>
            {isSeason && <td className={count}>{at}</td>}
            <td className={count}>{isSeason ? starts : starts > 0 ? 'Yes' : '–'}</td>
            {hasKeeper && <td className={count}>{turnsInGoal || '–'}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
