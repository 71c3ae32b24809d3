import type { CSSProperties, ReactNode } from 'react';
import { createPortal } from 'react-dom';
import type { MatchFormat } from '@shared/match/format';
import { GOAL } from '@shared/match/positions';
import type { Rotation } from '@shared/match/rotation-types';
import { cn } from '@/lib/cn';
import { byPeriod, isOn, placeIn } from '../rotation/cells';
import { changeLines } from '../rotation/change-lines';
import { describeFormat, minuteInPeriod, periodName, shiftName, type NameOf } from '../words';
import { LINE_HEIGHT, ROW_HEIGHT, sheetLayout } from './sheet-layout';

export interface SheetHeading {
  title: string;
  when?: string;
}

interface PrintSheetProps extends SheetHeading {
  format: MatchFormat;
  rotation: Rotation;
  nameOf: NameOf;
}

const ruled = 'h-(--row) truncate border-r border-b border-[#aaa] p-0';
const periodEnd = 'border-r-2 border-r-black';

/** Shows only on paper, where theme.css lets it stand in for the whole page. */
export function PrintSheet({ title, when, format, rotation, nameOf }: PrintSheetProps): ReactNode {
  const { shifts, players } = rotation;
  const changes = shifts.map((shift) => changeLines(shift, nameOf));
  const names = players.map(({ id }) => nameOf(id));
  const { fontSize, columns, nameWidth } = sheetLayout(names, changes);
  const cellAt = (at: number): string =>
    cn(ruled, shifts[at + 1]?.period !== shifts[at]?.period && periodEnd);

  return createPortal(
    <div
      data-print-sheet
      aria-hidden
      className="hidden text-black [print-color-adjust:exact] print:block"
      style={{ fontSize: `${fontSize}pt`, lineHeight: LINE_HEIGHT }}
    >
      <p className="truncate font-heading text-[1.9em] font-bold">{title}</p>
      <p className="mb-[0.8em] truncate">
        {[when, describeFormat(format)].filter(Boolean).join(' · ')}
      </p>
      <table
        className="w-full table-fixed border-separate border-spacing-0 text-center leading-[1.2]"
        style={{ '--row': `${ROW_HEIGHT}em` } as CSSProperties}
      >
        <thead>
          <tr>
            <td className={cn(ruled, periodEnd)} style={{ width: `${nameWidth}em` }} />
            {byPeriod(shifts).map(({ period, shifts: own }) => (
              <th key={period} colSpan={own.length} className={cn(ruled, periodEnd)}>
                {periodName(format, period)
                  .split(' ')
                  .slice(0, own.length > 1 ? 2 : 1)
                  .join(' ')}
              </th>
            ))}
            <td className={ruled} style={{ width: '2.6em' }} />
          </tr>
          <tr>
            <td className={cn(ruled, periodEnd, 'text-left')}>From</td>
            {shifts.map((shift, at) => (
              <td key={shift.index} className={cellAt(at)}>
                {Math.round(minuteInPeriod(format, shift))}′
              </td>
            ))}
            <th className={ruled}>Min</th>
          </tr>
        </thead>
        <tbody>
          {players.map(({ id, minutes }) => (
            <tr key={id}>
              <th className={cn(ruled, periodEnd, 'text-left')}>{nameOf(id)}</th>
              {shifts.map((shift, at) => {
                const place = placeIn(shift, id);
                return (
                  <td
                    key={shift.index}
                    className={cn(
                      cellAt(at),
                      isOn(place) && 'bg-[#d5ead9]',
                      place === GOAL && 'bg-[#333] font-bold text-white',
                    )}
                  >
                    {isOn(place) ? place : place === 'away' && '–'}
                  </td>
                );
              })}
              <th className={ruled}>{Math.round(minutes)}</th>
            </tr>
          ))}
        </tbody>
      </table>
      <p className="mt-[0.8em] mb-[0.3em] font-heading text-[1.3em] font-bold">On for, off for</p>
      <div
        className="grid gap-x-[1em] gap-y-[0.7em]"
        style={{ gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))` }}
      >
        {shifts.map((shift, at) => (
          <div key={shift.index}>
            <p className="truncate bg-[#e6e6e6] font-bold">{shiftName(format, shift)}</p>
            {changes[at]?.length === 0 && <p>No change</p>}
            {changes[at]?.map(({ name, verb, other, position }, line) => (
              <p key={line} className="flex gap-[0.25em]">
                <span className="w-[2.3em] shrink-0 text-[#555]">{position}</span>
                <b className="truncate">{name}</b>
                <span className="shrink-0">{verb}</span>
                <span className="truncate">{other}</span>
              </p>
            ))}
          </div>
        ))}
      </div>
    </div>,
    document.body,
  );
}
