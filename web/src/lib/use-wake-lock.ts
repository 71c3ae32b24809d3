import { useEffect, useState } from 'react';

/** Why the screen may sleep: the browser has said no for now, or has no way to keep it awake. */
export type SleepRisk = 'refused' | 'unsupported';

/** A home-screen app before iOS 18.4 offers the lock, and its screen sleeps all the same. */
function lockHasNoEffect(): boolean {
  if (!('standalone' in navigator && navigator.standalone === true)) return false;
  const [, major, minor] = /CPU (?:iPhone )?OS (\d+)_(\d+)/.exec(navigator.userAgent) ?? [];
  return Number(major) * 100 + Number(minor) < 1804;
}

/**
 * Keeps the screen on, or says why not. A browser lets go whenever the page is hidden, and Safari
 * agrees only just after a tap. So it is asked again on return, and at every tap until it has agreed.
 */
export function useWakeLock(): SleepRisk | null {
  const isSupported = 'wakeLock' in navigator && !lockHasNoEffect();
  const [isRefused, setRefused] = useState(false);

  useEffect(() => {
    if (!isSupported) return;
    const ended = new AbortController();
    const { signal } = ended;
    let held: WakeLockSentinel | undefined;

    function release(): void {
      const lock = held;
      held = undefined;
      void lock?.release();
    }
    function hold(lock: WakeLockSentinel): void {
      release();
      held = lock;
      setRefused(false);
      // A phone that starts to save power takes it back.
      lock.onrelease = () => {
        if (held !== lock) return;
        held = undefined;
        setRefused(!document.hidden);
      };
      if (signal.aborted) release();
    }
    function ask(): void {
      if (!document.hidden)
        navigator.wakeLock.request('screen').then(hold, () => setRefused(!held));
    }

    ask();
    document.addEventListener('visibilitychange', ask, { signal });
    document.addEventListener('click', () => held ?? ask(), { signal, capture: true });
    return () => {
      ended.abort();
      release();
    };
  }, [isSupported]);

  if (!isSupported) return 'unsupported';
  return isRefused ? 'refused' : null;
}
