import { useEffect } from 'react';
import { toast } from 'sonner';
import { ask, HAS_WORKERS, register, settled } from './app-files';
import { runsUnderWay } from './runs';

const TOAST_ID = 'update';

function takeOver(worker: ServiceWorker): Promise<void> {
  // It sends no answer.
  void ask(worker, { type: 'take-over' });
  return settled(worker);
}

async function consider({ waiting, active }: ServiceWorkerRegistration): Promise<boolean> {
  if (!waiting || !active || runsUnderWay().length > 0) return false;
  const entry = document.querySelector<HTMLScriptElement>('script[type=module]')?.src ?? '';
  // Pages come from the network, so this one may be of the new release already.
  if (!(await ask(waiting, { type: 'has-file', url: entry }))) return true;
  await takeOver(waiting);
  return false;
}

function offer(worker: ServiceWorker): void {
  const onClick = (): void => {
    if (runsUnderWay().length === 0) void takeOver(worker).then(() => window.location.reload());
  };
  toast('A new version is ready', {
    id: TOAST_ID,
    duration: Infinity,
    closeButton: true,
    action: { label: 'Update', onClick },
  });
}

/**
 * Registers the service worker and looks after new releases. One waits while a practice is under way
 * in any tab, and only the tab in which Update is pressed reloads.
 */
export function useUpdates(): void {
  useEffect(() => {
    if (!HAS_WORKERS) return;
    const ended = new AbortController();
    const { signal } = ended;

    function watch(registration: ServiceWorkerRegistration): void {
      let offered: ServiceWorker | null = null;
      const look = (): void =>
        void consider(registration).then((shouldOffer) => {
          const worker = shouldOffer && !signal.aborted ? registration.waiting : null;
          if (worker === offered) return;
          offered = worker;
          if (worker) offer(worker);
          else toast.dismiss(TOAST_ID);
        });
      const follow = (): void =>
        registration.installing?.addEventListener('statechange', look, { signal });
      const check = (): void => {
        if (document.hidden || runsUnderWay().length > 0) return;
        registration.update().then(look, look);
      };
      registration.addEventListener('updatefound', follow, { signal });
      window.addEventListener('storage', look, { signal });
      document.addEventListener('visibilitychange', check, { signal });
      follow();
      look();
    }

    // "Keep offline" tries again, and says what is wrong.
    register().then(watch, () => undefined);
    return () => {
      ended.abort();
      toast.dismiss(TOAST_ID);
    };
  }, []);
}
