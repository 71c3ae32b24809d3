import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import fc from 'fast-check';
import { exportText } from './export-text';

it('writes what JSON.stringify would, whether a list is whole or arrives item by item', async () => {
  const items = fc.array(fc.record({ value: fc.jsonValue() }), { maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(fc.jsonValue(), items, items, async (profile, drills, plans) => {
      const pieces = exportText({ profile, drills: Readable.from(drills), plans });
      expect(await text(pieces)).toBe(JSON.stringify({ profile, drills, plans }, null, 2));
    }),
    { seed: 1, numRuns: 50 },
  );
});
