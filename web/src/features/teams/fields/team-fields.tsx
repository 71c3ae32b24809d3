import type { ReactNode } from 'react';
import { ADULTS_FROM } from '@shared/planning/plan-words';
import { TEAM_LIMITS } from '@shared/season/team';
import { TimeZoneOptions } from '@/components/time-zone-options';
import { Field } from '@/components/ui/field';
import { Input } from '@/components/ui/input';
import { Select } from '@/components/ui/select';
import { AgeChips } from '@/features/plans/request/age-chips';
import { KitFields } from '@/features/plans/request/fields';
import { SpaceField } from '@/features/plans/request/space-field';
import type { Team } from '../api';

interface FieldsProps<Name extends keyof Team> {
  value: Pick<Team, Name>;
  onChange: (change: Partial<Pick<Team, Name>>) => void;
}

export function NameAndAgeFields({
  value,
  onChange,
  error,
}: FieldsProps<'name' | 'age'> & { error?: string }): ReactNode {
  return (
    <>
      <Field label="Team name" error={error}>
        {(control) => (
          <Input
            {...control}
            autoComplete="off"
            autoCapitalize="words"
            placeholder="Riverside Otters"
            maxLength={TEAM_LIMITS.name}
            value={value.name}
            onChange={({ target }) => onChange({ name: target.value })}
          />
        )}
      </Field>
      <AgeChips value={Math.min(value.age, ADULTS_FROM)} onChange={(age) => onChange({ age })} />
    </>
  );
}

export function GroundFields({
  value,
  onChange,
}: FieldsProps<'equipment' | 'space' | 'timeZone'>): ReactNode {
  const { equipment, space, timeZone } = value;
  return (
    <>
      <KitFields value={equipment} onChange={(kit) => onChange({ equipment: kit })} />
      <SpaceField value={space} onChange={(area) => onChange({ space: area })} />
      <Field label="Time zone">
        {(control) => (
          <Select
            {...control}
            value={timeZone}
            onChange={({ target }) => onChange({ timeZone: target.value })}
          >
            <TimeZoneOptions saved={timeZone} />
          </Select>
        )}
      </Field>
    </>
  );
}
