import { useEffect, useState } from 'react';
import { readStored, writeStored } from '@/lib/browser-storage';

const KEY = 'drillbook_small_video';
/** A video that has been loading for this long is given up for its small size. */
const PATIENCE_MS = 4000;

interface Connection {
  saveData?: boolean;
  effectiveType?: string;
}

/** Only some browsers tell. Elsewhere the wait does. */
function isSlowConnection(): boolean {
  const { connection } = navigator as { connection?: Connection };
  return connection?.saveData === true || /[23]g$/.test(connection?.effectiveType ?? '');
}

/** Whether to play the small size: as the viewer chose, or else because the connection is slow. */
export function useSmallSize(isWaiting: boolean): [boolean, (isSmall: boolean) => void] {
  // Only a choice of the small size is remembered, so the next video can still adapt.
  const [choice, setChoice] = useState(() => (readStored(KEY) === true ? true : null));
  const [isSlow, setSlow] = useState(isSlowConnection);
  useEffect(() => {
    if (!isWaiting) return undefined;
    const timer = setTimeout(() => setSlow(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [isWaiting]);
  return [
    choice ?? isSlow,
    (isSmall) => {
      writeStored(KEY, isSmall || null);
      setChoice(isSmall);
    },
  ];
}
