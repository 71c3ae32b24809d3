import { useEffect } from 'react';
import { api } from '@/api/client';
import { useSite } from '@/api/site';
import { readDevice, writeDevice } from './device';
import { catchUp, followWrites } from './freshness';
import { sweepRuns } from './runs';
import { useStallWatch } from './use-stall-watch';
import { useUpdates } from './use-updates';

/** While the site is online, keeps the device ready for when it is not. */
export default function Upkeep(): null {
  const { name } = useSite();
  useUpdates();
  useStallWatch();

  useEffect(() => writeDevice(name, readDevice()?.memberId ?? null), [name]);

  useEffect(() => {
    const tidy = (): void => {
      if (document.hidden) return;
      sweepRuns();
      // The copies stay as they are until the next try.
      catchUp().catch(() => undefined);
    };
    tidy();
    api.use(followWrites);
    document.addEventListener('visibilitychange', tidy);
    return () => {
      api.eject(followWrites);
      document.removeEventListener('visibilitychange', tidy);
    };
  }, []);

  return null;
}
