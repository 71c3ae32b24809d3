/** Stands on a card for each character that it can't print. */
export const PLACEHOLDER = '□';

// What the card's fonts have and set correctly. They also have Hebrew and Arabic letters, which
// would come out in the wrong order, and so are not listed.
const RANGES = [
  // Latin, and accents that combine with a letter
  '20-7e a1-2e9 300-34e 1e00-1efb',
  // Greek
  '370-377 37a-37f 384-38a 38c 38e-3a1 3a3-3ff 1f00-1f15 1f18-1f1d 1f20-1f45 1f48-1f4d 1f50-1f57',
  '1f59 1f5b 1f5d 1f5f-1f7d 1f80-1fb4 1fb6-1fc4 1fc6-1fd3 1fd6-1fdb 1fdd-1fef 1ff2-1ff4 1ff6-1ffe',
  // Cyrillic, Armenian and Georgian
  '400-525 531-556 559-55f 561-587 589-58a 10a0-10c5 10d0-10fc',
  // Punctuation, currencies, fractions, arrows, mathematics and plain symbols
  '2010-2027 2030-205e 2070-2071 2074-208e 20a0-20b5 20b8-20ba 20bd 2100-2109 210b-2149 2150-2185',
  '2190-22ff 2460-2469 25a0-269c 26a0-26b8 270c-2727 2729-274b 2761-2794 2798-27af 2b05-2b0d',
];
const LISTED = RANGES.join(' ').replace(/\w+/g, '\\u{$&}').replaceAll(' ', '');

// A third accent on one letter would reach into the line above.
const UNPRINTABLE = new RegExp(`[^\\n${LISTED}]|(?<=\\p{M}{2})\\p{M}`, 'gu');

/** With accents joined to their letters, plain spaces and line breaks, and nothing invisible. */
function tidy(text: string): string {
  return text
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/\r\n?|[\u2028\u2029]/g, '\n')
    .replace(/(?!\n)[\s\p{Cc}]/gu, ' ')
    .replace(/[\ufb00-\ufb06]/g, (ligature) => ligature.normalize('NFKC'))
    .normalize('NFC');
}

/** The distinct characters that a card can't print, in the order they appear. */
export function unprintableIn(text: string): string[] {
  return [...new Set(tidy(text).match(UNPRINTABLE))];
}

/** The text as a card prints it. */
export function printable(text: string): string {
  return tidy(text).replace(UNPRINTABLE, PLACEHOLDER);
}

/** Whether a card prints the description and objectives. A diagram and steps together need the room. */
export function printsSummary(hasDiagram: boolean, hasSteps: boolean): boolean {
  return !(hasDiagram && hasSteps);
}
