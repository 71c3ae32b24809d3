// Reads a roster as a coach types it, or pastes it from a message or a spreadsheet.
import type { Player } from './team';

export type ListedPlayer = Omit<Player, 'id'>;

interface Entry extends ListedPlayer {
  /** A number before the name, which is either a shirt's or the list's own. */
  leading: number | null;
}

const HEADING =
  /^(#|no\.?|(first |player |last )?names?|(shirt |jersey )?numbers?|players?|roster)$|:$/i;
/** A parent's mail address or phone number, which the site must not keep. */
const CONTACT = /[^\s@]{1,64}@\S{1,255}|\+?\(?\d[\d ().-]{6,18}\d/g;
const BETWEEN_NAMES = /[,;\t]| (?:and|&) |^and | (?=\d{1,2}[.)] ?\p{L})/iu;
const NUMBER_ALONE = /^#?(\d{1,2})[.)]?$/;
const LEADING = /^(\d{1,2})(?!\d)[ .):–—-]*(?=[^\d .):–—-])/;
const SHIRT = /^# ?(\d{1,2})(?!\d)|(?:[ #(]|\(#)(\d{1,2})\)?$/;
const EDGES = /^[ "“”•·*–—:.()#-]{1,20}|[ "“”•·*–—:(#-]{1,20}$/g;

const hasName = (text: string): boolean => /[\p{L}\p{Extended_Pictographic}]/u.test(text);

function entryOf(cell: string): Entry {
  const leading = LEADING.exec(cell);
  const rest = cell.slice(leading?.[0].length);
  const shirt = SHIRT.exec(rest);
  return {
    name: rest.replace(SHIRT, '').replace(EDGES, ''),
    leading: leading ? Number(leading[1]) : null,
    shirtNumber: shirt ? Number(shirt[1] ?? shirt[2]) : null,
  };
}

/** A number in a cell of its own goes with the name after it if the line starts with one, else before it. */
function entriesIn(line: string, isRow: boolean): Entry[] {
  const cells = line
    .split(BETWEEN_NAMES)
    .map((cell) => cell.replace(/^[ •·*–—-]+/, '').trim())
    .filter((cell) => NUMBER_ALONE.test(cell) || (hasName(cell) && !HEADING.test(cell)));
  const numberAt = (at: number): number | null => {
    const digits = NUMBER_ALONE.exec(cells[at] ?? '')?.[1];
    return digits ? Number(digits) : null;
  };
  const numbersLead = numberAt(0) !== null;
  const entries = cells.flatMap((cell, at) => {
    if (numberAt(at) !== null) return [];
    const entry = entryOf(cell);
    return numbersLead
      ? { ...entry, leading: entry.leading ?? numberAt(at - 1) }
      : { ...entry, shirtNumber: entry.shirtNumber ?? numberAt(at + 1) };
  });
  // A spreadsheet's row is one child. Its other columns are a surname, a parent and the like.
  return isRow ? entries.slice(0, 1) : entries;
}

/**
 * "7 Ava" and "Ava #7" both give Ava the shirt number 7. Numbers that count 1, 2, 3 down the list are
 * the list's own. Two children with one name stay two children.
 */
export function readRoster(text: string): ListedPlayer[] {
  const lines = text
    .normalize()
    .split(/[\n\r\u2028]/)
    .map((line) =>
      line
        .replace(/[\u200b\u2060\ufeff]/g, '')
        .replace(/(?:(?!\t)[\s\p{Cc}])+/gu, ' ')
        .replace(CONTACT, '')
        .trim(),
    )
    .filter(Boolean);
  const [only] = lines.length === 1 ? lines : [];
  // Nobody has three first names, so these are three children.
  if (only && /^[\p{L}'’-]{2,}( [\p{L}'’-]{2,}){2,}$/u.test(only) && !BETWEEN_NAMES.test(only))
    return only.split(' ').map((name) => ({ name, shirtNumber: null }));

  const entries = lines.flatMap((line) => entriesIn(line, !only && line.includes('\t')));
  const counted = entries.flatMap(({ leading }) => leading ?? []);
  const isNumberedList = counted.every((number, at) => number === at + 1);
  return entries.map(({ name, leading, shirtNumber }) => ({
    name,
    shirtNumber: shirtNumber ?? (isNumberedList ? null : leading),
  }));
}

/** One child to a line, in a form that `readRoster` reads back. */
export function writeRoster(players: readonly ListedPlayer[]): string {
  return players
    .map(({ name, shirtNumber }) => (shirtNumber === null ? name : `${name} #${shirtNumber}`))
    .join('\n');
}

/** "Ava Smith" becomes "Ava". Children with one first name keep an initial, as in "Sam B". */
export function withoutSurnames(players: readonly ListedPlayer[]): ListedPlayer[] {
  const firstOf = (name: string): string => name.split(' ')[0] ?? '';
  return players.map((player) => {
    const [first = '', ...rest] = player.name.split(' ');
    const [initial = ''] = rest.at(-1) ?? '';
    const isShared = players.some((it) => it !== player && firstOf(it.name) === first);
    return { ...player, name: isShared && initial ? `${first} ${initial}` : first };
  });
}

/** The names that more than one child has, where no shirt number tells them apart. */
export function sharedNames(players: readonly ListedPlayer[]): string[] {
  const seen = new Set<string>();
  const shared = new Map<string, string>();
  for (const { name, shirtNumber } of players) {
    const key = `${name.toLowerCase()} ${shirtNumber}`;
    if (name && seen.has(key)) shared.set(key, name);
    seen.add(key);
  }
  return [...shared.values()];
}
