import { useEffect } from 'react';

/** Keeps the screen on. A browser lets go whenever the page is hidden, so it is asked again on return. */
export function useWakeLock(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted || !('wakeLock' in navigator)) return;
    let lock: Promise<WakeLockSentinel | null> | undefined;
    const release = (): void => void lock?.then((held) => held?.release());
    const take = (): void => {
      if (document.hidden) return;
      release();
      // A phone that is saving power refuses. The timer stays right all the same.
      lock = navigator.wakeLock.request('screen').catch(() => null);
    };
    take();
    document.addEventListener('visibilitychange', take);
    return () => {
      document.removeEventListener('visibilitychange', take);
      release();
    };
  }, [isWanted]);
}
