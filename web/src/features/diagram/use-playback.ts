import { useEffect, useMemo, useSyncExternalStore } from 'react';
import type { Diagram } from '@shared/diagram/document';
import { timelineOf } from '@shared/diagram/timeline';
import { useBrowserValue } from '@/lib/browser-value';
import { Playback } from './playback';

/** In seconds. A tab that was in the background carries on from where it was left. */
const LONGEST_FRAME = 0.25;

/** Renders again only when the value that is read changes. */
export function usePlaybackValue<T extends number | boolean>(playback: Playback, read: () => T): T {
  return useSyncExternalStore(playback.subscribe, read, read);
}

/** The playback of a diagram. It restarts when `diagram` is a new object. */
export function usePlayback(
  diagram: Diagram,
  { autoPlay, loop, visible }: { autoPlay: boolean; loop: boolean; visible: boolean },
): Playback {
  const starts = useBrowserValue(
    () => autoPlay && !matchMedia('(prefers-reduced-motion: reduce)').matches,
    false,
  );
  const playback = useMemo(() => new Playback(timelineOf(diagram), starts), [diagram, starts]);
  const playing = usePlaybackValue(playback, () => playback.playing);

  useEffect(() => {
    if (!playing || !visible) return;
    let before: number | undefined;
    let frame = requestAnimationFrame(function tick(now) {
      frame = requestAnimationFrame(tick);
      playback.advance(Math.min((now - (before ?? now)) / 1000, LONGEST_FRAME), loop);
      before = now;
    });
    return () => cancelAnimationFrame(frame);
  }, [playback, playing, visible, loop]);

  return playback;
}
