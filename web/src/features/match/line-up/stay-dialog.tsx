import { useState, type ReactNode } from 'react';
import { shiftTimes, type MatchFormat } from '@shared/match/format';
import type { Stay } from '@shared/match/pitch';
import type { MatchState } from '@shared/match/state';
import { FormDialog } from '@/components/form-dialog';
import { Button } from '@/components/ui/button';
import { Field } from '@/components/ui/field';
import { Select } from '@/components/ui/select';
import type { MatchAtHand } from '../data/match-at-hand';
import { shiftName } from '../words';

interface StayDialogProps {
  match: MatchAtHand;
  present: MatchState['present'];
  /** Empty if the coach has yet to say who. */
  firstId: string;
  onClose: () => void;
}

function timeName(format: MatchFormat, start: number): string {
  return shiftName(format, { start, period: Math.floor(start / format.periodMinutes) });
}

/** Such as "arrives for 2nd half". Empty for a child who is there throughout. */
export function describeStay(format: MatchFormat, { from, until }: Stay = {}): string {
  return [
    from && `arrives for ${timeName(format, from)}`,
    until && `leaves before ${timeName(format, until)}`,
  ]
    .filter(Boolean)
    .join(' and ');
}

export function StayDialog({ match, present, firstId, onClose }: StayDialogProps): ReactNode {
  const { format, roster, nameOf, record } = match;
  const [playerId, setPlayerId] = useState(firstId);
  const [stay, setStay] = useState<Stay>(present[firstId] ?? {});
  const starts = shiftTimes(format).flatMap(({ start }) => start || []);

  const choice = (field: keyof Stay, label: string, whole: string, times: number[]): ReactNode => (
    <Field label={label}>
      {(control) => (
        <Select
          {...control}
          value={stay[field] ?? ''}
          onChange={({ target }) =>
            setStay({ ...stay, [field]: Number(target.value) || undefined })
          }
        >
          <option value="">{whole}</option>
          {/* A time that was chosen for another format may be no shift's start. */}
          {[...new Set([...times, stay[field] ?? []].flat())].map((start) => (
            <option key={start} value={start}>
              {timeName(format, start)}
            </option>
          ))}
        </Select>
      )}
    </Field>
  );

  return (
    <FormDialog
      title="Late, or leaving early"
      description="They get as near to the others’ minutes as their time allows."
      onClose={onClose}
    >
      <Field label="Player">
        {(control) => (
          <Select
            {...control}
            value={playerId}
            onChange={({ target }) => {
              setPlayerId(target.value);
              if (playerId || describeStay(format, present[target.value]))
                setStay(present[target.value] ?? {});
            }}
          >
            <option value="" disabled>
              Choose a player
            </option>
            {roster.map(({ id }) => (
              <option key={id} value={id}>
                {nameOf(id)}
              </option>
            ))}
          </Select>
        )}
      </Field>
      {choice(
        'from',
        'Arrives for',
        'Kick-off',
        starts.filter((it) => it < (stay.until ?? Infinity)),
      )}
      {choice(
        'until',
        'Leaves before',
        'Stays to the end',
        starts.filter((it) => it > (stay.from ?? 0)),
      )}
      <Button
        size="lg"
        disabled={!playerId}
        onClick={() => {
          record({ type: 'here', playerId, ...stay });
          onClose();
        }}
      >
        Done
      </Button>
    </FormDialog>
  );
}
