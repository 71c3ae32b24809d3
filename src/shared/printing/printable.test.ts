import { openSync } from 'fontkit';
import { FONT_FILES } from '../../modules/printing/adapters/typefaces';
import { PLACEHOLDER, printable, unprintableIn } from './printable';

it.each([
  ['Latin', 'Übung, Łódź, İı, Việt, “3–2” → 8 × 6 m ½ € ✓', []],
  ['Greek and Cyrillic', 'Πάσα ᾠδή, Їжак, Қазақ, уда́р', []],
  ['what is invisible', 'a\u00adb\u200d\ufe0f\t\r\n\u00a0\u202e\u0007', []],
  ['Hebrew, Arabic and Persian', 'שָּׁלוֹם مُحَمَّد ١٢؟ پژمان گل\u200cها', []],
  ['other scripts, each character once', '传球传 ก', ['传', '球', 'ก']],
  ['emoji, which are left out', '⚽\ufe0f 😀', []],
  ['a pile of accents', 'x\u0301\u0302\u0303', ['\u0303']],
])('knows what a card can print of %s', (_, text, unprintable) => {
  expect(unprintableIn(text)).toEqual(unprintable);
});

it.each([
  ['Cafe\u0301 \u0438\u0306', 'Café й'],
  ['\ufb01eld\u00a0of\tpl\u00aday\r\nnext', 'field of play\nnext'],
  ['Go⚽\ufe0f אב 传球!', 'Go אב □□!'],
  ['A🏃🏽‍♂️B👨‍👩‍👧C🇧🇷D🏴󠁧󠁢󠁥󠁮󠁧󠁿E👍🏿', 'ABCDE'],
  ['1\ufe0f\u20e3 ➡\ufe0f ✔\ufe0f © #2', '1 ➡ ✔ © #2'],
  ['\ufee3\ufea4 a\u200cb گل\u200cها', 'مح ab گل\u200cها'],
])('prints %j as %j', (text, printed) => {
  expect(printable(text)).toBe(printed);
});

it.each(Object.values(FONT_FILES))('promises only characters that %s has', (file) => {
  const font = openSync(require.resolve(file));
  const all = Array.from({ length: 0x20000 }, (_, code) => String.fromCodePoint(code));
  const printed = new Set(printable(all.join(' ')).replaceAll('\n', ''));
  const missing = [...printed].filter((it) => !font.hasGlyphForCodePoint(it.codePointAt(0)));
  expect(missing).toEqual([]);
  expect(printed).toContain(PLACEHOLDER);
  // The fonts have N'Ko, but nothing puts it in order.
  expect([...printed].join('')).not.toMatch(/\p{sc=Nko}/u);
});

it('leaves no box for any emoji', () => {
  const all = Array.from({ length: 0x20000 }, (_, code) => String.fromCodePoint(code));
  expect(unprintableIn(all.filter((it) => /\p{Emoji}/u.test(it)).join('\ufe0f '))).toEqual([]);
});
