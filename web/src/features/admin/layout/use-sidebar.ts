import { useEffect, useEffectEvent, useState, useSyncExternalStore } from 'react';
import { readSidebarOpen, writeSidebarOpen } from './sidebar-cookie';

const wideScreen = window.matchMedia('(min-width: 48rem)');

function onWidthChange(listener: () => void): () => void {
  wideScreen.addEventListener('change', listener);
  return () => wideScreen.removeEventListener('change', listener);
}

export interface SidebarState {
  /** On a phone the sidebar is a sheet, and always starts closed. */
  isSheet: boolean;
  open: boolean;
  toggle: () => void;
}

export function useSidebar(): SidebarState {
  const isSheet = !useSyncExternalStore(onWidthChange, () => wideScreen.matches);
  const [expanded, setExpanded] = useState(readSidebarOpen);
  const [sheetOpen, setSheetOpen] = useState(false);

  function toggle(): void {
    if (isSheet) {
      setSheetOpen(!sheetOpen);
      return;
    }
    setExpanded(!expanded);
    writeSidebarOpen(!expanded);
  }

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const { key, ctrlKey, metaKey, shiftKey, altKey, repeat } = event;
    if (!(ctrlKey || metaKey) || shiftKey || altKey || key.toLowerCase() !== 'b') return;
    event.preventDefault();
    if (!repeat) toggle();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    window.addEventListener('keydown', listener);
    return () => window.removeEventListener('keydown', listener);
  }, []);

  return { isSheet, open: isSheet ? sheetOpen : expanded, toggle };
}
