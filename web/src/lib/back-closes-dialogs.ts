// Back closes the dialog on top, as a phone's user expects, and leaves the page beneath alone.
//
// Opening a dialog adds a second history entry for the same page. The first of the two is called a
// stop: Back lands on it, so the page stays, and this file closes the dialog. The extra entry is not
// removed when the dialog closes, because that takes a history navigation, which would cancel a link
// pressed in the dialog. Instead, while no dialog is open, Back and Forward skip over a stop and the
// router is not told about it.
import { useEffect } from 'react';
import { useLocation } from 'react-router-dom';

interface Entry {
  /** The router's name for the entry, and its count of the entries before it. */
  key?: string;
  idx?: number;
  isStop?: boolean;
  followsStop?: boolean;
}

let openDialogs = 0;
/** The history index before the last move, which tells whether that move was Back or Forward. */
let lastIndex = 0;
let isReturning = false;
let backKey: Event | undefined;

function currentEntry(): Entry {
  return (history.state as Entry | null) ?? {};
}

function removeStop(): void {
  history.replaceState({ ...currentEntry(), isStop: false }, '');
}

function onPopState(event: PopStateEvent): void {
  const { idx = 0, isStop } = currentEntry();
  if (isStop) {
    isReturning = openDialogs > 0 && idx === lastIndex;
    const step = isReturning || idx > lastIndex ? 1 : -1;
    // Nothing may lie before the first page, and then the visitor stays here.
    if (idx + step < 0) removeStop();
    else event.stopImmediatePropagation();
    history.go(step);
    return;
  }
  if (isReturning && idx === lastIndex) {
    event.stopImmediatePropagation();
    // Escape closes only the top dialog, and lets it ask first if something would be lost.
    backKey = new KeyboardEvent('keydown', { key: 'Escape', bubbles: true, cancelable: true });
    document.body.dispatchEvent(backKey);
  }
  isReturning = false;
  lastIndex = idx;
}

/** Tells the Escape that stands for Back from one that was typed. */
export function isBack(event: Event): boolean {
  return event === backKey;
}

/** Call once, before the router is made, so that this hears of each move first. */
export function listenForBack(): void {
  const { idx = 0, isStop } = currentEntry();
  lastIndex = idx;
  // Forward from another site loads the page at its stop.
  if (isStop) removeStop();
  window.addEventListener('popstate', onPopState);
}

function addStop(pageKey: string): void {
  const entry = currentEntry();
  // The history is on another entry while the router asks whether a page may be left.
  if ((entry.key ?? 'default') !== pageKey || entry.isStop) return;
  lastIndex = entry.idx ?? 0;
  if (entry.followsStop) return;
  history.replaceState({ ...entry, isStop: true }, '');
  history.pushState({ ...entry, followsStop: true }, '');
}

/** Put it inside a dialog's content, which is there only while the dialog is open. */
export function CloseOnBack(): null {
  const { key } = useLocation();
  useEffect(() => {
    addStop(key);
    openDialogs += 1;
    return () => void (openDialogs -= 1);
  }, [key]);
  return null;
}
