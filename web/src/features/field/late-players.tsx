import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { playersIn } from '@shared/season/named-groups';
import { Button } from '@/components/ui/button';
import { markPlayers } from '@/features/team-day/records';
import { singleTap } from '@/lib/single-tap';
import { AttendanceButton } from './attendance-button';
import type { RunControl } from './use-run';
import { useTurnout } from './use-turnout';

/** The children who are missing, each one tap from joining the block under way. */
export function LatePlayers({ run, act }: RunControl): ReactNode {
  const turnout = useTurnout();
  const [lateId, setLateId] = useState('');
  if (!turnout?.groups) return <AttendanceButton className="self-start" />;
  const { found, present, nameOf } = turnout;
  const missing = found.team.players.filter(({ id }) => !present.includes(id));
  const groups = turnout.groups[run.at] ?? [];
  const joined = groups.findIndex((group) => playersIn(group).includes(lateId));
  const join = (id: string): void => {
    // Stores who began this block, in case those marks came from another phone.
    act((same) => same);
    markPlayers(found, [id], true);
    setLateId(id);
  };
  return (
    <>
      {missing.length > 0 && (
        <div
          role="group"
          aria-label="Came late"
          className="-mx-4 flex items-center gap-2 overflow-x-auto px-4 py-0.5"
        >
          <span className="shrink-0 font-medium">Came late?</span>
          {missing.map(({ id }) => (
            <Button
              key={id}
              variant="outline"
              className="gap-1 border-input px-3 text-base"
              onClick={singleTap(() => join(id))}
            >
              <Plus /> {nameOf(id)}
            </Button>
          ))}
        </div>
      )}
      <p role="status" className="text-lg font-bold text-accent-foreground empty:sr-only">
        {present.includes(lateId) &&
          `${nameOf(lateId)} joins ${groups.length > 1 && joined >= 0 ? `group ${joined + 1}` : 'in'}.`}
      </p>
    </>
  );
}
