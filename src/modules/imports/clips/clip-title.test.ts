import fc from 'fast-check';
import { clipTitle, FreeTitles, isDeviceName } from './clip-title';

it.each([
  ['rondo_4v1', 'Rondo 4v1'],
  ['passing-square', 'Passing square'],
  ['4-4-2-shape', '4-4-2 shape'],
  ['Give-and-go  drill', 'Give-and-go drill'],
  ['3 v 2 to goal', '3 v 2 to goal'],
  ['100 touches', '100 touches'],
  ['Video analysis', 'Video analysis'],
  ['Clip 2 cones', 'Clip 2 cones'],
  ['Pass and move (1)', 'Pass and move'],
  ['2024-05-12 u10 rondo', 'U10 rondo'],
  ['shooting_20240512', 'Shooting'],
  ['IMG_0412 sharks and minnows', 'Sharks and minnows'],
  ['u\u0308bung_fu\u0308r_zwei', 'Übung für zwei'],
  ['квадрат_4_на_2', 'Квадрат 4 на 2'],
  ['パス練習', 'パス練習'],
  ['تمرين_التمرير', 'تمرين التمرير'],
])('%s is named by a person, and titled "%s"', (stem, title) => {
  expect([clipTitle(stem), isDeviceName(stem)]).toEqual([title, false]);
});

it.each([
  ['IMG_0412', 'IMG 0412'],
  ['IMG_E0412', 'IMG E0412'],
  ['IMG_0412 (1)', 'IMG 0412 (1)'],
  ['GX010234', 'GX010234'],
  ['00001', '00001'],
  ['VID_20240512_101530', 'Clip of May 12, 2024, 10:15'],
  ['PXL_20240512_101530123', 'Clip of May 12, 2024, 10:15'],
  ['20240512_101530', 'Clip of May 12, 2024, 10:15'],
  ['VID-20240512-WA0003', 'Clip of May 12, 2024'],
  ['WhatsApp Video 2024-05-12 at 6.15.30 PM', 'Clip of May 12, 2024, 6:15 PM'],
  ['___', 'Clip'],
])('%s is named by a device, and titled "%s"', (stem, title) => {
  expect([clipTitle(stem), isDeviceName(stem)]).toEqual([title, true]);
});

it('gives any names titles that differ and that a drill can have', () => {
  const name = fc.string({ unit: 'binary', maxLength: 255, size: 'max' });
  fc.assert(
    fc.property(name, (stem) => {
      const free = new FreeTitles([]);
      const [first, second] = [free.take(clipTitle(stem)), free.take(clipTitle(stem))];
      expect(second).not.toBe(first);
      expect(first).toMatch(/^\S(.*\S)?$/su);
      expect(Array.from(second).length).toBeLessThanOrEqual(200);
    }),
    { seed: 1, numRuns: 200 },
  );
});
