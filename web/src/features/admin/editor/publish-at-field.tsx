import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useController, useWatch } from 'react-hook-form';
import type { DrillValues } from '@/features/drill-form/form-values';
import { PublishTimeField, publishTimeFault } from '../publish-time-field';
import { Loaded, RowsSkeleton } from '../shared/loaded';
import { settingsQuery } from '../shared/queries';

export function PublishAtField(): ReactNode {
  const published = useWatch<DrillValues, 'published'>({ name: 'published' });
  const { field, fieldState } = useController<DrillValues, 'publishAt'>({
    name: 'publishAt',
    rules: {
      validate: (time, values) => (time && !values.published ? publishTimeFault(time) : undefined),
    },
  });
  // The editor also opens outside the admin area, where the settings are not loaded yet.
  const settings = useQuery({ ...settingsQuery, enabled: !published });
  if (published) return null;
  return (
    <Loaded query={settings} what="the site’s time zone" skeleton={<RowsSkeleton rows={2} />}>
      {() => (
        <PublishTimeField
          optional
          value={field.value}
          onChange={field.onChange}
          error={fieldState.error?.message}
        />
      )}
    </Loaded>
  );
}
