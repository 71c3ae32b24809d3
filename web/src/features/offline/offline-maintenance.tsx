import { useEffect } from 'react';
import { api } from '@/api/client';
import { useSite } from '@/api/site';
import { readDevice, writeDevice } from './device';
import { deleteLapsedRuns } from './stored-runs';
import { syncCopies, refreshCopiesOnWrite } from './sync-copies';
import { useAppUpdates } from './use-app-updates';
import { useOfflineFallback } from './use-offline-fallback';
import { useReportRefusals } from './use-report-refusals';

/** While online, keeps the offline copies and the app's stored files up to date. */
export default function OfflineMaintenance(): null {
  const { name } = useSite();
  useAppUpdates();
  useOfflineFallback();
  useReportRefusals();

  useEffect(() => writeDevice(name, readDevice()?.memberId ?? null), [name]);

  useEffect(() => {
    const sync = (): void => {
      if (document.hidden) return;
      deleteLapsedRuns();
      // The copies stay as they are until the next try.
      syncCopies().catch(() => undefined);
    };
    sync();
    api.use(refreshCopiesOnWrite);
    document.addEventListener('visibilitychange', sync);
    return () => {
      api.eject(refreshCopiesOnWrite);
      document.removeEventListener('visibilitychange', sync);
    };
  }, []);

  return null;
}
