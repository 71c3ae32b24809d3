import { Printer } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Action } from '@shared/match/events';
import { FORMAT_LIMITS, type MatchFormat } from '@shared/match/format';
import { planMatch } from '@shared/match/next';
import type { MatchState } from '@shared/match/state';
import { Button } from '@/components/ui/button';
import { countOf } from '@/lib/format';
import type { MatchAtHand } from '../data/match-at-hand';
import { PrintSheet, type SheetHeading } from '../print/print-sheet';
import { pinAt } from '../rotation/cells';
import { ChangeList } from '../rotation/change-list';
import { Fairness } from '../rotation/fairness';
import { PinDialog } from '../rotation/pin-dialog';
import { GridKey, RotationGrid, SHIFTS_ON_A_PHONE } from '../rotation/rotation-grid';
import { Section } from '../section';
import { ObstacleNotice } from './obstacle-notice';

export const ROTATION_ID = 'rotation';

interface PlanProps {
  match: MatchAtHand;
  state: MatchState;
  heading: SheetHeading;
  onFormat: (format: MatchFormat) => void;
}

/** The rotation, or what is left of it, on screen and on paper. */
export function Plan({ match, state, heading, onFormat }: PlanProps): ReactNode {
  const { format, nameOf, record } = match;
  const [picked, setPicked] = useState<{ playerId: string; index: number } | null>(null);
  const { rotation, obstacle } = planMatch(match, state);
  const { shifts, players } = rotation;
  const isBefore = state.phase === 'before';
  if (shifts.length === 0) return null;
  const title = isBefore ? 'Rotation' : 'Still to come';
  const notice = obstacle && isBefore && players.length > 0 && (
    <ObstacleNotice match={match} obstacle={obstacle} onFormat={onFormat} />
  );
  if (players.length < FORMAT_LIMITS.onField.min)
    return (
      <Section title={title} text="It shows here once you have said who came.">
        {notice}
      </Section>
    );

  const pins = state.pins.filter(
    (pin) =>
      players.some(({ id }) => id === pin.playerId) &&
      shifts.some(({ index }) => index === pin.shift),
  );
  const shift = shifts.find(({ index }) => index === picked?.index);
  const unpinAll = (): void =>
    record(...pins.map((pin): Action => ({ type: 'pin', ...pin, place: null })));
  return (
    <>
      <Section
        id={ROTATION_ID}
        title={title}
        text={
          <>
            Tap any square to pin it.{' '}
            {shifts.length > SHIFTS_ON_A_PHONE && (
              <span className="sm:hidden">Swipe sideways for the later shifts.</span>
            )}
          </>
        }
        action={
          <Button variant="outline" size="sm" onClick={() => window.print()}>
            <Printer /> Print
          </Button>
        }
      >
        {notice || <Fairness rotation={rotation} nameOf={nameOf} />}
        <RotationGrid
          {...{ format, rotation, pins, nameOf }}
          onPick={(playerId, { index }) => setPicked({ playerId, index })}
        />
        <div className="flex flex-wrap items-center justify-between gap-x-4">
          <GridKey hasKeeper={format.hasKeeper} />
          {pins.length > 0 && (
            <Button variant="link" size="sm" className="px-0" onClick={unpinAll}>
              Remove {countOf(pins.length, 'pin')}
            </Button>
          )}
        </div>
      </Section>
      <Section title="On for, off for" text="The player in bold goes on.">
        <ChangeList format={format} shifts={shifts} nameOf={nameOf} />
      </Section>
      <PrintSheet {...heading} format={format} rotation={rotation} nameOf={nameOf} />
      {picked && shift && (
        <PinDialog
          {...{ format, shift, nameOf }}
          playerId={picked.playerId}
          pinned={pinAt(pins, picked.playerId, shift.index)?.place}
          onPin={(place) =>
            record({ type: 'pin', playerId: picked.playerId, shift: shift.index, place })
          }
          onClose={() => setPicked(null)}
        />
      )}
    </>
  );
}
