import { useMemo, type ReactNode } from 'react';
import { DEVICE_ZONE, formatZone } from '@/lib/time-zone';

/** A browser's list has one name for each zone, which may not be the saved one, and often no UTC. */
export function TimeZoneOptions({ saved }: { saved: string }): ReactNode {
  return useMemo(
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
}
