import { useEffect } from 'react';
import { toast } from 'sonner';
import { isMatchUnderWay } from './match-under-way';
import {
  askWorker,
  HAS_SERVICE_WORKER,
  registerServiceWorker,
  waitForActivation,
} from './service-worker-client';
import { runsUnderWay } from './stored-runs';

const TOAST_ID = 'update';

function isClockRunning(): boolean {
  return runsUnderWay().length > 0 || isMatchUnderWay();
}

function activate(worker: ServiceWorker): Promise<void> {
  // It sends no answer.
  void askWorker(worker, { type: 'take-over' });
  return waitForActivation(worker);
}

async function shouldOfferUpdate({ waiting, active }: ServiceWorkerRegistration): Promise<boolean> {
  if (!waiting || !active || isClockRunning()) return false;
  const entry = document.querySelector<HTMLScriptElement>('script[type=module]')?.src ?? '';
  // Pages come from the network, so this one may already be the new release. Then the worker can
  // take over without asking.
  if (!(await askWorker(waiting, { type: 'has-file', url: entry }))) return true;
  await activate(waiting);
  return false;
}

function offerUpdate(worker: ServiceWorker): void {
  const onClick = (): void => {
    if (!isClockRunning()) void activate(worker).then(() => window.location.reload());
  };
  toast('A new version is ready', {
    id: TOAST_ID,
    duration: Infinity,
    closeButton: true,
    action: { label: 'Update', onClick },
  });
}

/**
 * Registers the service worker and offers new releases. The offer waits while a practice or a match
 * is on in any tab, and only the tab in which Update is pressed reloads.
 */
export function useAppUpdates(): void {
  useEffect(() => {
    if (!HAS_SERVICE_WORKER) return;
    const ended = new AbortController();
    const { signal } = ended;

    function watch(registration: ServiceWorkerRegistration): void {
      let offered: ServiceWorker | null = null;
      const updateOffer = (): void =>
        void shouldOfferUpdate(registration).then((shouldOffer) => {
          const worker = shouldOffer && !signal.aborted ? registration.waiting : null;
          if (worker === offered) return;
          offered = worker;
          if (worker) offerUpdate(worker);
          else toast.dismiss(TOAST_ID);
        });
      const watchInstall = (): void =>
        registration.installing?.addEventListener('statechange', updateOffer, { signal });
      const checkForUpdate = (): void => {
        if (document.hidden || isClockRunning()) return;
        registration.update().then(updateOffer, updateOffer);
      };
      registration.addEventListener('updatefound', watchInstall, { signal });
      window.addEventListener('storage', updateOffer, { signal });
      document.addEventListener('visibilitychange', checkForUpdate, { signal });
      watchInstall();
      updateOffer();
    }

    // "Keep offline" tries again, and says what is wrong.
    registerServiceWorker().then(watch, () => undefined);
    return () => {
      ended.abort();
      toast.dismiss(TOAST_ID);
    };
  }, []);
}
