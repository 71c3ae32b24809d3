import { VIDEO_LIMITS } from './videos';

interface Cue {
  start: number;
  end: number;
  /** Where it is shown, such as "line:0 align:start". */
  settings: string;
  text: string;
}

/** Says what is wrong with a file of captions, in words for the owner. */
export class CaptionsError extends Error {}

// Word processors turn "-->" into a dash or an arrow.
const TIMING = /^([\d:.,]+)\s*(?:-{1,3}>|[–—]-?>|→)\s*([\d:.,]+)(?:\s+(.*))?$/;
const TIME = /^(?:(\d{1,3}):)?([0-5]?\d):([0-5]\d)(?:[.,](\d{1,3}))?$/;
const SETTING = /^(?:vertical|line|position|size|align):[\w%.,-]+$/;
const OTHER_BLOCK = /^(?:WEBVTT|NOTE|STYLE|REGION)(?:\s|$)/i;
/** Times of single words, which a trim would put out of step, and SubRip's own markup. */
const DROPPED_MARKUP = /<\d[\d:.]{0,15}>|<\/?font\b[^<>]*>|\{\\an?\d\}/gi;
const EXAMPLE = '00:01.000 --> 00:04.000';

const OTHER_FORMATS: [RegExp, string][] = [
  [/^\{\\rtf/, 'This is rich text. Save it as plain text: in TextEdit, Format, Make Plain Text.'],
  [/^(?:PK\p{Cc}|%PDF)|\0/u, 'This is not a text file. Save the captions as WebVTT (.vtt).'],
  [
    /^(?:<|\[Script Info]|Scenarist)/,
    'These captions are in another format. Export them as WebVTT (.vtt) or SubRip (.srt).',
  ],
];

/** Notepad saves UTF-16 as "Unicode", and Windows-1252 as "ANSI". */
export function decodeCaptions(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/**
 * Reads WebVTT or SubRip, and forgives the slips for which a browser would silently skip a caption.
 * Given the video's length, it refuses captions that would never show.
 */
export function readCaptions(text: string, videoSeconds = Infinity): Cue[] {
  if (text.length > VIDEO_LIMITS.captionCharacters) throw captionsTooLong();
  const start = text.trimStart();
  if (!start) throw new CaptionsError('The file is empty.');
  const other = OTHER_FORMATS.find(([mark]) => mark.test(start));
  if (other) throw new CaptionsError(other[1]);

  const cues = cuesIn(text.split(/\r\n|\r|\n/).map((line) => line.trim()))
    .filter((cue) => cue.text)
    .sort((a, b) => a.start - b.start);
  const [first] = cues;
  if (!first)
    throw new CaptionsError(
      `The file has no captions. Each needs a line of times, such as ${EXAMPLE}, with its words below.`,
    );
  if (first.start >= videoSeconds)
    throw new CaptionsError(
      `The first caption starts at ${timestamp(first.start)}, but the video ends at ${timestamp(videoSeconds)}.`,
    );
  if (writeCaptions(cues).length > VIDEO_LIMITS.captionCharacters) throw captionsTooLong();
  return cues;
}

export function captionsTooLong(): CaptionsError {
  const limit = VIDEO_LIMITS.captionCharacters.toLocaleString('en-US');
  return new CaptionsError(`The file is too long. The limit for captions is ${limit} characters.`);
}

function cuesIn(lines: string[]): Cue[] {
  const cues: Cue[] = [];
  let open: Cue | 'skipped' | null = null;
  let strayLine = 0;
  for (const [at, line] of lines.entries()) {
    const isBeforeTimes = TIMING.test(lines[at + 1] ?? '');
    const isAfterBlank = !lines[at - 1];
    const isComment = open === 'skipped' || (open === null && OTHER_BLOCK.test(line));
    if (TIMING.test(line) || (line.includes('-->') && !isComment)) {
      cues.push((open = cueAt(line, at + 1)));
    } else if (!line) {
      // YouTube begins some captions with a blank line.
      if (open === 'skipped' || open?.text || isBeforeTimes) open = null;
    } else if (isBeforeTimes && (open === null || isAfterBlank || /^\d+$/.test(line))) {
      // The next caption's name or number.
    } else if (open === null) {
      if (!OTHER_BLOCK.test(line)) strayLine ||= at + 1;
      open = 'skipped';
    } else if (open !== 'skipped') {
      open.text = `${open.text}\n${line.replace(DROPPED_MARKUP, '')}`.trim();
    }
  }
  if (strayLine && cues.length > 0)
    throw new CaptionsError(
      `Line ${strayLine} belongs to no caption. Put times such as ${EXAMPLE} above it, or take out the blank line before it.`,
    );
  return cues;
}

function cueAt(line: string, number: number): Cue {
  const [, from = '', until = '', rest = ''] = TIMING.exec(line) ?? [];
  const [start, end] = [secondsIn(from), secondsIn(until)];
  if (start === null || end === null)
    throw new CaptionsError(`The times in line ${number} can’t be read. Write them as ${EXAMPLE}.`);
  if (end <= start)
    throw new CaptionsError(`The caption in line ${number} must end after it starts.`);
  const settings = rest.split(/\s+/).filter((it) => SETTING.test(it));
  return { start, end, settings: settings.join(' '), text: '' };
}

function secondsIn(time: string): number | null {
  const match = TIME.exec(time);
  if (!match) return null;
  const [, hours = 0, minutes, seconds, fraction = ''] = match;
  const whole = Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds);
  return (whole * 1000 + Number(fraction.padEnd(3, '0'))) / 1000;
}

function timestamp(seconds: number): string {
  const rest = new Date(Math.round(seconds * 1000)).toISOString().slice(13, 23);
  return String(Math.floor(seconds / 3600)).padStart(2, '0') + rest;
}

/** WebVTT that every browser reads. */
export function writeCaptions(cues: Cue[]): string {
  const blocks = cues.map(({ start, end, settings, text }) => {
    const times = `${timestamp(start)} --> ${timestamp(end)} ${settings}`;
    return `${times.trimEnd()}\n${text.replaceAll('-->', '--&gt;')}\n`;
  });
  return ['WEBVTT\n', ...blocks].join('\n');
}
