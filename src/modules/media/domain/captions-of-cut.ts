import type { Cut } from './playable';

const TIME = String.raw`(?:\d{1,4}:)?\d{2}:\d{2}\.\d{3}`;
const TIMING = new RegExp(String.raw`^[ \t]*(${TIME})[ \t]*-->[ \t]*(${TIME})(.*)$`);
/** Marks the moment of one word inside a cue. */
const INNER_TIME = new RegExp(`<${TIME}>`, 'g');

function secondsOf(time: string): number {
  return time.split(':').reduce((sum, part) => sum * 60 + Number(part), 0);
}

function timeOf(seconds: number): string {
  return new Date(Math.round(seconds * 1000)).toISOString().slice(11, 23);
}

/**
 * WebVTT with only the cues that fall in the cut, timed from its start. So a preview's captions
 * don't tell the rest, and what the owner trimmed away stays away.
 */
export function captionsOfCut(
  text: string,
  { start, seconds }: Pick<Cut, 'start' | 'seconds'>,
): string {
  const cues: { from: number; until: number; settings: string; words: string[] }[] = [];
  let words: string[] | null = null;
  for (const line of text.split(/\r\n?|\n/)) {
    const [, from, until, settings = ''] = TIMING.exec(line) ?? [];
    if (from && until) {
      words = [];
      cues.push({
        from: Math.max(secondsOf(from) - start, 0),
        until: Math.min(secondsOf(until) - start, seconds ?? Infinity),
        settings,
        words,
      });
    } else if (line.trim() === '' || line.includes('-->')) words = null;
    else words?.push(line.replace(INNER_TIME, ''));
  }
  const blocks = cues
    .filter(({ from, until }) => until > from)
    .map((cue) =>
      [`${timeOf(cue.from)} --> ${timeOf(cue.until)}${cue.settings}`, ...cue.words].join('\n'),
    );
  return `${['WEBVTT', ...blocks].join('\n\n')}\n`;
}
