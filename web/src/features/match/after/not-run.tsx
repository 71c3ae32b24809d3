import { useState, type ReactNode } from 'react';
import type { Action, MatchEvent } from '@shared/match/events';
import { FORMAT_LIMITS, matchMinutes } from '@shared/match/format';
import { planMatch } from '@shared/match/next';
import type { Shift } from '@shared/match/rotation-types';
import type { MatchState } from '@shared/match/state';
import { eventsFor } from '@shared/match/taps';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { Button } from '@/components/ui/button';
import type { TeamMatch } from '../data/use-team-match';
import { addEvents } from '../data/writes';
import { Section } from '../section';

/** The taps of a coach who made every change on the second, in a match that has just ended. */
function tapsFor({ format, events, moment }: TeamMatch, shifts: Shift[]): MatchEvent[] {
  const { now, device } = moment();
  const log = [...events];
  const tap = (minute: number, action: Action): void => {
    const at = now + Math.round((minute - matchMinutes(format)) * 60) * 1000;
    log.push(...eventsFor({ format, events: log }, [action], { now: at, device }));
  };
  shifts.forEach(({ index, period, start, minutes, lineup }, at) => {
    const opens = shifts[at - 1]?.period !== period;
    tap(start, opens ? { type: 'start', lineup } : { type: 'change', lineup, shift: index });
    if (shifts[at + 1]?.period !== period) tap(start + minutes, { type: 'end' });
  });
  return log.slice(events.length);
}

/** For a coach who ran the match from the printed page. */
export function NotRun({ found, state }: { found: TeamMatch; state: MatchState }): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const { shifts, players } = planMatch(found, state).rotation;
  const canCount = players.length >= FORMAT_LIMITS.onField.min;
  return (
    <Section
      title="Played from paper?"
      text={`Nobody ran the clock here, so no minutes count for the season yet.${canCount ? '' : ' Tap who came, to count them.'}`}
    >
      <Button disabled={!canCount} onClick={() => setAsking(true)}>
        Count the minutes as planned
      </Button>
      {isAsking && (
        <ConfirmDialog
          title="Count the minutes as planned?"
          description="Each player gets the minutes, the start and the turns in goal that the rotation on this page shows. Check who came first."
          confirmLabel="Count them"
          onConfirm={() => addEvents(found.fixtures.team.id, found.match, tapsFor(found, shifts))}
          onClose={() => setAsking(false)}
        />
      )}
    </Section>
  );
}
