import { LIMITS } from '../../../shared/input/limits';

/** Leaves room for the number that tells two clips of one name apart. */
const LONGEST = LIMITS.title - 10;

/** What phones, cameras and messengers call a clip, before its number or date. */
const DEVICE =
  /^(?:img|vid|mvi|mov|mah|pxl|dsc[fn]?|dji|gopr|g[hxp]|c|p|video|movie|clip|trim|signal|whatsapp video|screen ?recording|rpreplay final)(?=[ .-]?e?\d|$)/i;
const DATE =
  /(?<!\d)(20\d\d)[-. ]?(0[1-9]|1[0-2])[-. ]?(0[1-9]|[12]\d|3[01])(?:(?: at |[-T ])?([01]?\d|2[0-3])[-.: ]?([0-5]\d)[-.: ]?[0-5]\d\d{0,3}(?: ?([ap])m\b)?)?(?!\d)/i;
/** A camera's counter, and what Finder and Explorer add to a copy's name. */
const COUNTER = /^[ .-]*(?:e|wa)?\d{3,}(?=[ .(-]|$)/i;
const COPY = /(?: ?\(\d+\)|(?: -)? copy(?: \d+)?)$/i;
const LOOSE_ENDS = /^[\s.,–-]+|[\s.,–-]+$/g;

const DAY = new Intl.DateTimeFormat('en-US', { dateStyle: 'medium', timeZone: 'UTC' });

function tidy(text: string): string {
  return text.replace(/\s+/g, ' ').replace(LOOSE_ENDS, '');
}

function spaced(stem: string): string {
  return tidy(stem.normalize('NFC').replace(/[_\p{Cc}]/gu, ' '));
}

/** The words that a person typed, without a device's prefix, counter or date. */
function wordsIn(name: string): string {
  const named = name.replace(COPY, '');
  const rest = named.replace(DEVICE, '').replace(DATE, ' ');
  const isCounted = DATE.test(named) || COUNTER.test(rest);
  const words = rest !== named && isCounted ? rest.replace(COUNTER, '') : named;
  const isOnlyAnId = /^[\d\s.-]*$|^[\da-f]{8}-[\da-f-]{27}$/i.test(tidy(rest));
  return isOnlyAnId ? '' : tidy(words);
}

/** Whether only a device has named this file, as with IMG_0412. Such a name says nothing of its drill. */
export function isDeviceName(stem: string): boolean {
  return wordsIn(spaced(stem)) === '';
}

function dated([, year, month, day, hour, minute, half]: RegExpExecArray): string {
  const date = DAY.format(Date.UTC(Number(year), Number(month) - 1, Number(day)));
  const time = hour ? `, ${hour}:${minute}${half ? ` ${half.toUpperCase()}M` : ''}` : '';
  return `Clip of ${date}${time}`;
}

function readable(words: string): string {
  // "passing-square" has hyphens for its spaces. "Give-and-go drill" and "4-4-2" mean theirs.
  const text = words.includes(' ') ? words : words.replace(/(?<=\D)[-.]|[-.](?=\D)/g, ' ');
  return tidy(text).replace(/^\p{Script=Latin}|^\p{Script=Cyrillic}|^\p{Script=Greek}/u, (it) =>
    it.toUpperCase(),
  );
}

/** A draft's title, from its file's name without the ending. It is never empty. */
export function clipTitle(stem: string): string {
  const name = spaced(stem);
  const words = readable(wordsIn(name));
  const date = DATE.exec(name);
  const title = words || (date ? dated(date) : name) || 'Clip';
  return Array.from(title).slice(0, LONGEST).join('').trim();
}

/** Hands out titles that no drill has: "Rondo", then "Rondo (2)". */
export class FreeTitles {
  private readonly taken: Set<string>;

  constructor(titles: string[]) {
    this.taken = new Set(titles.map((title) => title.toLowerCase()));
  }

  take(title: string): string {
    let free = title;
    for (let count = 2; this.taken.has(free.toLowerCase()); count += 1)
      free = `${title} (${count})`;
    this.taken.add(free.toLowerCase());
    return free;
  }
}
