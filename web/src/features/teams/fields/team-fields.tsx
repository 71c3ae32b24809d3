import { useMemo, type ReactNode } from 'react';
import { ADULTS_FROM } from '@shared/planning/plan-words';
import { TEAM_LIMITS } from '@shared/season/team';
import { Field } from '@/components/ui/field';
import { Input } from '@/components/ui/input';
import { Select } from '@/components/ui/select';
import { Chips } from '@/features/plans/request/chips';
import { KitFields } from '@/features/plans/request/fields';
import { SpaceField } from '@/features/plans/request/space-field';
import type { Team } from '../api';
import { DEVICE_ZONE, formatZone } from '../format';

const YOUNGEST = 4;
const AGES = Array.from({ length: ADULTS_FROM - YOUNGEST + 1 }, (_, at) => YOUNGEST + at);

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
      <Chips
        legend="Players' age"
        hint="Under-10s are 9"
        options={AGES}
        labelOf={(it) => (it === ADULTS_FROM ? <span className="text-xs">Adult</span> : it)}
        className="grid-cols-8"
        value={Math.min(value.age, ADULTS_FROM)}
        onChange={(age) => onChange({ age })}
      />
    </>
  );
}

export function GroundFields({
  value,
  onChange,
}: FieldsProps<'equipment' | 'space' | 'timeZone'>): ReactNode {
  const { equipment, space, timeZone } = value;
  // A browser's list has one name for each zone, which may not be the saved one, and often no UTC.
  const zones = useMemo(
    () =>
      [...new Set(['UTC', timeZone, DEVICE_ZONE, ...Intl.supportedValuesOf('timeZone')])]
        .sort()
        .map((zone) => (
          <option key={zone} value={zone}>
            {formatZone(zone)}
          </option>
        )),
    [timeZone],
  );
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
            {zones}
          </Select>
        )}
      </Field>
    </>
  );
}
