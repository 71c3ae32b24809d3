import fc from 'fast-check';
import { readRoster, sharedNames, withoutSurnames, writeRoster } from './roster-text';

const read = (text: string) => writeRoster(readRoster(text)).replaceAll('\n', '|');

test.each([
  ['one to a line, with blank lines', ' Ava \r\n\r\nBen\n\n\nCy\n', 'Ava|Ben|Cy'],
  ['commas', 'Ava, Ben,Cy;Dee,, ', 'Ava|Ben|Cy|Dee'],
  ['a sentence', 'Ava, Ben, and Cy & Andy', 'Ava|Ben|Cy|Andy'],
  ['spaces alone', 'Ava Ben Cy', 'Ava|Ben|Cy'],
  ['a numbered list', '1. Ava\n2) Ben\n3 - Cy\n4.Dee', 'Ava|Ben|Cy|Dee'],
  ['a numbered list on one line', '1. Ava 2. Ben 3. Cy', 'Ava|Ben|Cy'],
  ['a numbered list with shirts', '1. Ava #7\n2. Ben (10)', 'Ava #7|Ben #10'],
  ['shirts first', '7 Ava\n#1 Ben\n10. Cy\n0 - Dee', 'Ava #7|Ben #1|Cy #10|Dee #0'],
  ['shirts last', 'Ava 7, Ben - 1, Cy (#10)', 'Ava #7|Ben #1|Cy #10'],
  ['shirts between commas', 'Ava, 7\n9, Ben\nCy, 3, Dee, 4', 'Ava #7|Ben #9|Cy #3|Dee #4'],
  ['bullets under a heading', 'U10 Otters:\n• Ava\n- Ben\n* Cy', 'Ava|Ben|Cy'],
  ['a spreadsheet', 'No.\tName\tLast name\n7\tAva\tSmith\n9\tBen\tJones', 'Ava #7|Ben #9'],
  ['a row of a spreadsheet', 'Ava\tBen\tCy', 'Ava|Ben|Cy'],
  ['parents’ contacts', 'Ava, mum@example.com\nBen (555) 010-2233', 'Ava|Ben'],
  ['two children with one name', 'Sam\nSam\nSam B.', 'Sam|Sam|Sam B.'],
  [
    'names of every kind',
    "Zoë\nD'Andre\nMary-Jo\n李明\nCR7\nAna Sofía",
    "Zoë|D'Andre|Mary-Jo|李明|CR7|Ana Sofía",
  ],
  ['a phone’s invisible marks', '1.\u2060 \u2060Ava\n2.\u2060\u00a0Ben', 'Ava|Ben'],
  ['no names', ' \n, ,\n12\n---', ''],
])('a roster is read from %s', (_, text, expected) => {
  expect(read(text)).toBe(expected);
});

test('surnames are dropped, but for an initial that tells two children apart', () => {
  const players = withoutSurnames(readRoster('Ava Smith #7\nSam de Boer\nSam Green\nCy'));
  expect(writeRoster(players)).toBe('Ava #7\nSam B\nSam G\nCy');
});

test('a shared name is pointed out unless shirt numbers tell the children apart', () => {
  expect(sharedNames(readRoster('Sam, sam, Sam, Ava 7, Ava 8, Ben'))).toEqual(['Sam']);
});

test('a written roster is read back as it was', () => {
  const player = fc.record({
    name: fc.constantFrom('Ava', 'Sam', 'Sam B', 'Zoë', 'Mary-Jo', '李明'),
    shirtNumber: fc.option(fc.integer({ min: 0, max: 99 })),
  });
  fc.assert(
    fc.property(fc.array(player, { maxLength: 40 }), (players) => {
      expect(readRoster(writeRoster(players))).toEqual(players);
    }),
    { seed: 16 },
  );
});

test('any text gives names on one line, and shirt numbers that the server takes', () => {
  const text = fc.string({ unit: fc.constantFrom(...'aB 17#.,()-\n\t\0é'), maxLength: 40 });
  fc.assert(
    fc.property(text, (typed) => {
      for (const { name, shirtNumber } of readRoster(typed)) {
        expect(name).toMatch(/^[^\s\p{Cc}]([^\p{Cc}]*[^\s\p{Cc}])?$/u);
        expect(shirtNumber ?? 0).toBeLessThan(100);
      }
    }),
    { seed: 16, numRuns: 500 },
  );
});
