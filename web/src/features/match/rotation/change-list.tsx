import type { ReactNode } from 'react';
import type { MatchFormat } from '@shared/match/format';
import { GOAL, positionName } from '@shared/match/positions';
import type { Shift } from '@shared/match/rotation-types';
import { cn } from '@/lib/cn';
import { shiftName, type NameOf } from '../words';
import { changeLines } from './change-lines';

interface ChangeListProps {
  format: MatchFormat;
  shifts: Shift[];
  nameOf: NameOf;
}

export function ChangeList({ format, shifts, nameOf }: ChangeListProps): ReactNode {
  return (
    <ol className="grid grid-cols-1 gap-x-8 gap-y-4 sm:grid-cols-2">
      {shifts.map((shift) => {
        const lines = changeLines(shift, nameOf);
        return (
          <li key={shift.index}>
            <h3 className="mb-1.5 border-b pb-1 text-lg">{shiftName(format, shift)}</h3>
            {lines.length === 0 && <p className="text-muted-foreground">No change</p>}
            <ul className={cn('grid gap-x-3 gap-y-1', shift.start === 0 && 'grid-cols-2')}>
              {lines.map(({ name, verb, other, position }, at) => (
                <li key={at} className="flex min-w-0 items-baseline gap-2">
                  <abbr
                    title={position ? positionName(position) : undefined}
                    className={cn(
                      'w-10 shrink-0 rounded-md py-0.5 text-center text-xs font-bold no-underline',
                      position && 'bg-accent text-accent-foreground',
                      position === GOAL && 'bg-pro text-pro-foreground',
                    )}
                  >
                    {position}
                  </abbr>{' '}
                  <span className="min-w-0">
                    <strong className="font-semibold">{name}</strong>{' '}
                    <span className="text-muted-foreground">{verb}</span> {other}
                  </span>
                </li>
              ))}
            </ul>
          </li>
        );
      })}
    </ol>
  );
}
