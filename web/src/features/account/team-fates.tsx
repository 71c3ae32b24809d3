import type { ReactNode } from 'react';
import { useFormContext, useFormState, useWatch } from 'react-hook-form';
import type { Schemas } from '@/api/client';
import { Notice } from '@/components/notice';
import { Field } from '@/components/ui/field';
import { Select } from '@/components/ui/select';

type Team = Schemas['Team'];

export const NOBODY = 'nobody';

/** The form's field that holds the id of the team's next head coach, or `NOBODY`. */
export const fieldOf = (teamId: string): string => `team-${teamId}`;

export const canBeHandedOver = ({ staff }: Team): boolean => staff.length > 1;

/** Asks a head coach who deletes their account what is to become of each of their teams. */
export function TeamFates({ teams }: { teams: Team[] }): ReactNode {
  const alone = teams.filter((team) => !canBeHandedOver(team));
  const isOne = alone.length === 1;
  return (
    <>
      {teams.filter(canBeHandedOver).map((team) => (
        <TeamFate key={team.id} team={team} />
      ))}
      {alone.length > 0 && (
        <Notice tone="warning" className="wrap-anywhere">
          Your {isOne ? 'team' : 'teams'}{' '}
          <strong>{new Intl.ListFormat('en').format(alone.map(({ name }) => name))}</strong>{' '}
          {isOne ? 'is erased too, with its roster' : 'are erased too, with their rosters'},
          seasons, matches and attendance. A team can only be handed over to one of its assistants.
        </Notice>
      )}
    </>
  );
}

function hintFor(choice: string | undefined): string {
  if (!choice) return 'You are its head coach. An assistant can take it over.';
  return choice === NOBODY
    ? 'Its roster, seasons, matches and attendance are erased, for its assistants too.'
    : 'They keep its roster, seasons, matches and attendance. The team has Pro only if they do.';
}

function TeamFate({ team }: { team: Team }): ReactNode {
  const name = fieldOf(team.id);
  const { register, getFieldState } = useFormContext();
  const { error } = getFieldState(name, useFormState({ name }));
  const choice = useWatch({ name }) as string | undefined;
  const assistants = team.staff.filter(({ role }) => role === 'assistant');
  // The list can change under an open dialog, and take the chosen assistant with it.
  const validate = (value: string): string | boolean =>
    value === NOBODY ||
    assistants.some(({ id }) => id === value) ||
    'Choose who takes this team over, or delete it.';
  return (
    <Field label={`What happens to ${team.name}?`} hint={hintFor(choice)} error={error?.message}>
      {(control) => (
        <Select {...control} {...register(name, { validate, shouldUnregister: true })}>
          <option value="">Choose…</option>
          {assistants.map((assistant) => (
            <option key={assistant.id} value={assistant.id}>
              Hand it over to {assistant.name}
            </option>
          ))}
          <option value={NOBODY}>Delete it with my account</option>
        </Select>
      )}
    </Field>
  );
}
