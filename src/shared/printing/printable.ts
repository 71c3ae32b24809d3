import type { Diagram } from '../diagram/document';

/** Stands in a PDF for each letter that it can't print. */
export const PLACEHOLDER = '□';

// The characters that the PDF fonts have and can lay out correctly.
const RANGES = [
  // Latin, and accents that combine with a letter
  '20-7e a1-2e9 300-34e 1e00-1efb',
  // Greek
  '370-377 37a-37f 384-38a 38c 38e-3a1 3a3-3ff 1f00-1f15 1f18-1f1d 1f20-1f45 1f48-1f4d 1f50-1f57',
  '1f59 1f5b 1f5d 1f5f-1f7d 1f80-1fb4 1fb6-1fc4 1fc6-1fd3 1fd6-1fdb 1fdd-1fef 1ff2-1ff4 1ff6-1ffe',
  // Cyrillic, Armenian and Georgian
  '400-525 531-556 559-55f 561-587 589-58a 10a0-10c5 10d0-10fc',
  // Hebrew, and Arabic with the letters and the half space that Persian adds
  '5b0-5c3 5c6-5c7 5d0-5ea 5f0-5f4 60c 61b 61f 621-63a 640-655 660-670 679-6bf 6c6-6c8 6cb-6cc 6ce',
  '6d0 6d5 6f0-6f9 200c',
  // Punctuation, currencies, fractions, arrows, mathematics and plain symbols
  '2010-2027 2030-205e 2070-2071 2074-208e 20a0-20b5 20b8-20ba 20bd 2100-2109 210b-2149 2150-2185',
  '2190-22ff 2460-2469 25a0-269c 26a0-26b8 270c-2727 2729-274b 2761-2794 2798-27af 2b05-2b0d',
];
const LISTED = RANGES.join(' ').replace(/\w+/g, '\\u{$&}').replaceAll(' ', '');

const IS_LISTED = new RegExp(`^[${LISTED}]$`, 'u');

// Also matches a third accent on one letter, which would reach into the line above. Hebrew letters
// may have four points.
const UNPRINTABLE = new RegExp(
  `[^\\n${LISTED}]|(?<=\\p{M}{2})[\\u0300-\\u034e]|(?<=\\p{M}{4})\\p{M}`,
  'gu',
);

const PICTURE = /[\p{Extended_Pictographic}\p{Regional_Indicator}\p{Emoji_Modifier}]/u.source;
/**
 * A whole emoji with all its joined parts, so that "man running" leaves no ♂ behind. It also
 * matches the frame of a keycap.
 */
const EMOJI = new RegExp(
  `${PICTURE}(?:\\ufe0f|\\p{Emoji_Modifier}|\\u200d${PICTURE})*|\\u20e3`,
  'gu',
);
/** Between Arabic letters, U+200C keeps them from joining. */
const INVISIBLE = /(?!(?<=[\u0621-\u06d5])\u200c[\u0621-\u06d5])\p{Default_Ignorable_Code_Point}/gu;
const LIGATURE = /[\ufb00-\ufb06\ufb1d-\ufdff\ufe70-\ufefc]/g;
/** Most text is, and fitting a card to its page asks about each line many times. */
const IS_PLAIN = /^[\n -~‘’“”–×]*$/;

const CHARACTERS_NAMED = 12;

/** The fonts have a few emoji as plain symbols, such as ➡ and ✔. The others are left out. */
function plainSymbolOf(emoji: string): string {
  const symbol = emoji.replaceAll('\ufe0f', '');
  return IS_LISTED.test(symbol) ? symbol : '';
}

/** With accents joined to their letters, plain spaces and line breaks, and no emoji or anything invisible. */
function tidy(text: string): string {
  return text
    .replace(EMOJI, plainSymbolOf)
    .replace(INVISIBLE, '')
    .replace(/\r\n?|[\u2028\u2029]/g, '\n')
    .replace(/(?!\n)[\s\p{Cc}]/gu, ' ')
    .replace(LIGATURE, (ligature) => ligature.normalize('NFKC'))
    .normalize('NFC');
}

/** The distinct characters that print as boxes, in the order they appear. */
export function unprintableIn(text: string): string[] {
  return [...new Set(tidy(text).match(UNPRINTABLE))];
}

/** The text as it is printed. */
export function printable(text: string): string {
  return IS_PLAIN.test(text) ? text : tidy(text).replace(UNPRINTABLE, PLACEHOLDER);
}

/** The warning about what `unprintableIn` found, if it found anything. `places` say where. */
export function describeUnprintable(characters: string[], places: string[] = []): string | null {
  if (characters.length === 0) return null;
  const named = characters.slice(0, CHARACTERS_NAMED).join(' ');
  const more = characters.length > CHARACTERS_NAMED ? ' and more' : '';
  const where = places.length > 0 ? ` (in ${places.join(', ')})` : '';
  return `The PDF can’t print ${named}${more}${where}, and shows ${PLACEHOLDER} instead.`;
}

/** A diagram's captions, labels and notes. */
export function wordsIn(diagram: Diagram | null): string[] {
  return [
    ...(diagram?.steps ?? []).map(({ caption }) => caption),
    ...(diagram?.elements ?? []).map((it) =>
      'label' in it ? it.label : 'text' in it ? it.text : '',
    ),
  ];
}

/** Whether a card prints the description and objectives. A diagram and steps together need the room. */
export function printsSummary(hasDiagram: boolean, hasSteps: boolean): boolean {
  return !(hasDiagram && hasSteps);
}
