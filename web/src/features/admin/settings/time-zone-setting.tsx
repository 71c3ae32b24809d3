import type { ReactNode } from 'react';
import { useController } from 'react-hook-form';
import { TimeZoneOptions } from '@/components/time-zone-options';
import { Button } from '@/components/ui/button';
import { Field } from '@/components/ui/field';
import { Select } from '@/components/ui/select';
import { DEVICE_ZONE, formatZone } from '@/lib/time-zone';
import type { SettingsValues } from './settings-values';

export function TimeZoneSetting({ saved }: { saved: string }): ReactNode {
  const { field, fieldState } = useController<SettingsValues, 'timeZone'>({ name: 'timeZone' });
  return (
    <div>
      <Field
        label="Time zone"
        hint="The clock for charts, scheduled drills and the times shown in the admin area."
        error={fieldState.error?.message}
      >
        {(control) => (
          <Select {...control} {...field}>
            <TimeZoneOptions saved={saved} />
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
