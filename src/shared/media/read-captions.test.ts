import fc from 'fast-check';
import { CaptionsError, decodeCaptions, readCaptions, writeCaptions } from './read-captions';

const CLEAN =
  'WEBVTT\n\n00:00:01.000 --> 00:00:02.500\nPass, José\n\n00:00:03.000 --> 00:00:04.000\nand move\n';
const cleaned = (text: string) => writeCaptions(readCaptions(text));

it.each([
  ['as it should be', CLEAN],
  ['with a byte order mark and CRLF', `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`],
  ['after blank lines', `\n \n${CLEAN}`],
  ['with no blank lines', CLEAN.replaceAll('\n\n', '\n')],
  ['by a word processor', CLEAN.replace('-->', '–>').replace('-->', '→')],
  ['by hand', 'webvtt\n\n0:03-->0:04\nand move\n\n0:01 -> 0:02.5\nPass, José'],
  [
    'as SubRip',
    '1\n00:00:01,000 --> 00:00:02,500 X1:4\n<font color="red">Pass, José</font>\n2\n00:00:03,000 --> 00:00:04,000\n{\\an8}and move',
  ],
  [
    'with a header, notes, styles and names',
    'WEBVTT - Rondo\nKind: captions\n\nNOTE a --> b\nmore\n\nSTYLE\n::cue { color: red }\n\nintro\n00:01.000 --> 00:02.500\n \nPass,<00:00:02.000> José\n\n00:02.500 --> 00:03.000\n\nlast\n00:03.000 --> 00:04.000\nand move',
  ],
])('captions are read when saved %s', (_, text) => {
  expect(cleaned(text)).toBe(CLEAN);
});

it('keeps a caption’s place, lines and emphasis', () => {
  const text = 'WEBVTT\n\n01:00:01.000 --> 01:00:02.000 line:0 align:start\n<i>One</i>\n2\n';
  expect(cleaned(text)).toBe(text);
});

it.each([
  ['UTF-8', Buffer.from(CLEAN)],
  ['UTF-16', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le').swap16()],
  ['Windows-1252', Buffer.from(CLEAN, 'latin1')],
])('a file in %s keeps its accents', (_, bytes) => {
  expect(decodeCaptions(bytes)).toBe(CLEAN);
});

it.each([
  [' \n', 'empty'],
  ['{\\rtf1\\ansi WEBVTT}', 'Make Plain Text'],
  ['PK\u0003\u0004word/document.xml', 'not a text file'],
  ['<?xml version="1.0"?><tt>', 'another format'],
  ['WEBVTT\n', 'no captions'],
  ['Pass and move.\n\nThen shoot.', 'no captions'],
  ['WEBVTT\n\n00:01.000 --> 00:61.000\nPass', 'times in line 3'],
  ['WEBVTT\n\nstart --> end\nPass', 'times in line 3'],
  ['WEBVTT\n\n00:02.000 --> 00:01.000\nPass', 'line 3 must end after'],
  ['WEBVTT\n\n00:01.000 --> 00:02.000\nPass\n\nand move', 'Line 6 belongs to no caption'],
  ['WEBVTT\n\n01:00:01.000 --> 01:00:02.000\nPass', 'starts at 01:00:01.000, but the video ends'],
  [CLEAN.padEnd(200_001), '200,000 characters'],
])('a refusal says what is wrong (%#)', (text, reason) => {
  expect(() => readCaptions(text, 60)).toThrow(reason);
});

it('whatever is accepted is written so that it reads the same again', () => {
  const line = fc.constantFrom(
    ...['', '', 'WEBVTT', 'NOTE x', '7', 'Pass', 'a --> b', '<00:01.000>', '<b>Go</b>'],
    ...['0:01 --> 0:02', '00:00:03,5 --> 00:00:04,25 line:0', '99:00:00 --> 99:00:01'],
  );
  fc.assert(
    fc.property(fc.array(line), (lines) => {
      let once: string;
      try {
        once = cleaned(lines.join('\n'));
      } catch (error) {
        if (error instanceof CaptionsError) return;
        throw error;
      }
      expect(cleaned(once)).toBe(once);
    }),
    { seed: 1, numRuns: 2000 },
  );
});
