import { useMemo, type ReactNode } from 'react';
import { useController } from 'react-hook-form';
import { Button } from '@/components/ui/button';
import { Field } from '@/components/ui/field';
import { Select } from '@/components/ui/select';
import { formatZone } from '../shared/format';
import type { SettingsValues } from './settings-values';

const DEVICE_ZONE = new Intl.DateTimeFormat().resolvedOptions().timeZone;

export function TimeZoneSetting({ saved }: { saved: string }): ReactNode {
  const { field, fieldState } = useController<SettingsValues, 'timeZone'>({ name: 'timeZone' });
  // A browser's list has one name for each zone, which may not be the saved one, and often no UTC.
  const options = useMemo(
    () =>
      [...new Set(['UTC', saved, DEVICE_ZONE, ...Intl.supportedValuesOf('timeZone')])]
        .sort()
        .map((zone) => (
          <option key={zone} value={zone}>
            {formatZone(zone)}
          </option>
        )),
    [saved],
  );
  return (
    <div>
      <Field
        label="Time zone"
        hint="The clock for charts, scheduled drills and the times shown in the admin area."
        error={fieldState.error?.message}
      >
        {(control) => (
          <Select {...control} {...field}>
            {options}
          </Select>
        )}
      </Field>
      {field.value !== DEVICE_ZONE && (
        <Button
          variant="link"
          size="sm"
          className="px-0"
          onClick={() => field.onChange(DEVICE_ZONE)}
        >
          Use this device’s: {formatZone(DEVICE_ZONE)}
        </Button>
      )}
    </div>
  );
}
