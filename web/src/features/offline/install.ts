import { useSyncExternalStore } from 'react';

/** Chromium's own event, which the DOM's types leave out. */
interface InstallOffer extends Event {
  prompt: () => Promise<unknown>;
}

// Only Safari's engine has `standalone`, and of its devices only iPhones and iPads have touch.
function isIphone(): boolean {
  return 'standalone' in navigator && navigator.maxTouchPoints > 0;
}

const changes = new EventTarget();
let offer: InstallOffer | null = null;
let installed = false;

function setOffer(next: InstallOffer | null): void {
  offer = next;
  changes.dispatchEvent(new Event('change'));
}

function subscribe(listener: () => void): () => void {
  changes.addEventListener('change', listener);
  return () => changes.removeEventListener('change', listener);
}

/** The browser makes its offer once, soon after the page has loaded. */
export function listenForInstall(): void {
  installed = matchMedia('(display-mode: standalone)').matches;
  window.addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    setOffer(event as InstallOffer);
  });
  window.addEventListener('appinstalled', () => {
    installed = true;
    setOffer(null);
  });
}

export function useIsInstalled(): boolean {
  return useSyncExternalStore(
    subscribe,
    () => installed,
    () => false,
  );
}

/** An iPhone makes no offer, and its browser clears the copies of a site that goes unused. */
export function useMustInstallByHand(): boolean {
  return !useIsInstalled() && isIphone();
}

export function useCanInstall(): boolean {
  return useSyncExternalStore(
    subscribe,
    () => offer !== null,
    () => false,
  );
}

export function install(): void {
  void offer?.prompt();
  setOffer(null);
}
