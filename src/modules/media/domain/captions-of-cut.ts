import { readCaptions, writeCaptions } from '../../../shared/media/read-captions';
import type { Cut } from './playable';

/**
 * WebVTT with only the cues that fall in the cut, timed from its start. So a preview's captions
 * don't tell the rest, and what the owner trimmed away stays away.
 */
export function captionsOfCut(
  text: string,
  { start, seconds }: Pick<Cut, 'start' | 'seconds'>,
): string {
  const cues = readCaptions(text).map((cue) => ({
    ...cue,
    start: Math.max(cue.start - start, 0),
    end: Math.min(cue.end - start, seconds ?? Infinity),
  }));
  return writeCaptions(cues.filter((cue) => cue.end > cue.start));
}
