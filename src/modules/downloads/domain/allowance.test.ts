import { allowanceOf } from './allowance';

const march = (day: number) => new Date(Date.UTC(2030, 2, day));

it.each([
  ['nothing used', 3, [], 3, null],
  ['some used', 3, [1, 5], 1, march(31)],
  ['all used', 2, [1, 5], 0, march(31)],
  ['a limit lowered below what is used', 2, [1, 5, 9], 0, march(35)],
  ['a limit of none', 0, [1], 0, null],
  ['no limit', null, [1, 5], null, null],
])('works out the allowance with %s', (_, limit, days: number[], remaining, nextFreeAt) => {
  const used = days.map((day) => ({ drillUid: day, usedAt: march(day) }));
  expect(allowanceOf(limit, used)).toEqual({ limit, remaining, nextFreeAt });
});
