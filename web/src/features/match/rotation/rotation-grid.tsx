import { Pin as PinIcon } from 'lucide-react';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import type { MatchFormat } from '@shared/match/format';
import { GOAL, positionName } from '@shared/match/positions';
import type { Pin, Rotation, Shift } from '@shared/match/rotation-types';
import { cn } from '@/lib/cn';
import { minuteInPeriod, periodName, shiftName, type NameOf } from '../words';
import { byPeriod, isOn, pinAt, placeIn, type Place } from './cells';

interface RotationGridProps {
  format: MatchFormat;
  rotation: Rotation;
  pins: readonly Pin[];
  nameOf: NameOf;
  onPick: (playerId: string, shift: Shift) => void;
}

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
};

/** In rem. Shifts that don't fit scroll under the names. */
const NAME_WIDTH = 5.25;
export const SHIFTS_ON_A_PHONE = 8;

/** In characters. A longer name gets smaller type on a phone. */
const SHORT_NAME = 8;

const nameColumn = 'sticky left-0 z-10 bg-card pr-1 text-left';

function placeName(place: Place): string {
  if (isOn(place)) return positionName(place);
  return place === 'bench' ? 'Bench' : 'Not there';
}

export function RotationGrid(props: RotationGridProps): ReactNode {
  const { format, rotation, pins, nameOf, onPick } = props;
  const { shifts, players, unfair } = rotation;
  const periods = byPeriod(shifts);
  // The grid is one stop for Tab, and the arrow keys move inside it.
  const [[focusRow, focusColumn], setFocus] = useState([0, 0]);
  const tabStop = `${Math.min(focusRow, players.length - 1)}-${Math.min(focusColumn, shifts.length - 1)}`;
  const opensPeriod = (at: number): boolean =>
    at > 0 && shifts[at - 1]?.period !== shifts[at]?.period;

  function move(event: KeyboardEvent<HTMLElement>, row: number, column: number): void {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    const cell = `[data-cell="${row + step[0]}-${column + step[1]}"]`;
    event.currentTarget.closest('table')?.querySelector<HTMLElement>(cell)?.focus();
  }

  return (
    <div
      className="relative isolate overflow-x-auto"
      style={{ scrollPaddingLeft: `${NAME_WIDTH}rem` }}
    >
      <table
        aria-label="Rotation"
        className={cn(
          'w-full table-fixed border-separate border-spacing-0 [--cell:2rem]',
          // Narrow cells are worth it only to show the whole match at once.
          shifts.length > SHIFTS_ON_A_PHONE && 'max-sm:[--cell:2.75rem]',
        )}
        style={{ minWidth: `calc(${NAME_WIDTH}rem + ${shifts.length} * var(--cell))` }}
      >
        <colgroup>
          <col className="w-21 sm:w-32" />
        </colgroup>
        <thead className="text-left text-xs">
          <tr>
            <td className={nameColumn} />
            {periods.map(({ period, shifts: own }, at) => (
              <th
                key={period}
                scope="colgroup"
                colSpan={own.length}
                className={cn('truncate font-semibold', at > 0 && 'pl-1')}
              >
                {own.length > 2 || periods.length < 3
                  ? periodName(format, period)
                  : periodName(format, period).split(' ')[0]}
              </th>
            ))}
          </tr>
          <tr className="text-muted-foreground">
            <th scope="col" className={cn(nameColumn, 'pb-1 font-normal')}>
              From minute
            </th>
            {shifts.map((shift, at) => (
              <th
                key={shift.index}
                scope="col"
                className={cn('pb-1 font-normal tabular-nums', opensPeriod(at) && 'pl-1')}
              >
                {Math.round(minuteInPeriod(format, shift))}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {players.map(({ id, minutes }, row) => {
            const isUnfair = unfair.some(({ playerId }) => playerId === id);
            return (
              <tr key={id}>
                <th scope="row" className={nameColumn}>
                  <span
                    className={cn(
                      'block truncate text-[0.9375rem] leading-5 font-semibold',
                      nameOf(id).length > SHORT_NAME && 'max-sm:text-xs/5 max-sm:tracking-tight',
                    )}
                  >
                    {nameOf(id)}
                  </span>{' '}
                  <span
                    className={cn(
                      'block w-fit text-xs tabular-nums',
                      isUnfair
                        ? 'rounded bg-warning-soft px-1 font-bold text-warning'
                        : 'font-normal text-muted-foreground',
                    )}
                  >
                    {Math.round(minutes)} min
                  </span>
                </th>
                {shifts.map((shift, at) => {
                  const place = placeIn(shift, id);
                  const isPinned = pinAt(pins, id, shift.index) !== undefined;
                  return (
                    <td key={shift.index} className={cn('p-0', opensPeriod(at) && 'pl-1')}>
                      <button
                        type="button"
                        data-cell={`${row}-${at}`}
                        tabIndex={tabStop === `${row}-${at}` ? 0 : -1}
                        aria-label={`${nameOf(id)}, ${shiftName(format, shift)}: ${placeName(place)}${isPinned ? ', pinned' : ''}`}
                        className="group block h-11 w-full rounded-lg px-px py-0.5 -outline-offset-1"
                        onFocus={() => setFocus([row, at])}
                        onKeyDown={(event) => move(event, row, at)}
                        onClick={() => onPick(id, shift)}
                      >
                        <Cell place={place} isPinned={isPinned} />
                      </button>
                    </td>
                  );
                })}
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}

function colorsOf(place: Place): string {
  if (place === GOAL) return 'bg-pro text-pro-foreground';
  if (isOn(place)) return 'bg-primary text-primary-foreground';
  return place === 'bench' ? 'bg-muted' : 'border border-dashed border-input text-muted-foreground';
}

function Cell({ place, isPinned }: { place: Place; isPinned: boolean }): ReactNode {
  return (
    <span
      className={cn(
        'relative grid size-full place-items-center rounded-md text-xs font-bold tracking-tight transition-colors group-hover:brightness-95',
        colorsOf(place),
      )}
    >
      {isOn(place) ? place : place === 'away' && '–'}
      {isPinned && (
        <PinIcon className="absolute -top-1 -right-0.5 z-1 size-4.5 rounded-full bg-foreground fill-current p-0.75 text-background ring-1 ring-card" />
      )}
    </span>
  );
}

export function GridKey({ hasKeeper }: { hasKeeper: boolean }): ReactNode {
  const entries: [Place, string][] = [
    ['CF', 'Playing'],
    [GOAL, 'In goal'],
    ['bench', 'Bench'],
  ];
  return (
    <p aria-hidden className="flex flex-wrap gap-x-4 text-sm text-muted-foreground">
      {entries
        .filter(([place]) => hasKeeper || place !== GOAL)
        .map(([place, label]) => (
          <span key={place} className="flex items-center gap-1.5">
            <span className={cn('size-3.5 rounded', colorsOf(place))} /> {label}
          </span>
        ))}
    </p>
  );
}
