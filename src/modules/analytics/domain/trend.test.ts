import { classifyTrend } from './trend';

test.each([
  [10, 0, 'hot'],
  [10, 100, 'hot'],
  [9, 9, 'steady'],
  [9, 0, 'rising'],
  [1, 0, 'rising'],
  [7, 5, 'rising'],
  [6, 5, 'steady'],
  [9, 7, 'rising'],
  [9, 8, 'steady'],
  [4, 5, 'steady'],
  [8, 10, 'steady'],
  [7, 9, 'declining'],
  [3, 5, 'declining'],
  [9, 100, 'declining'],
  [0, 1, 'declining'],
  [0, 0, 'steady'],
])('%i downloads after %i the week before is %s', (last, previous, trend) => {
  expect(classifyTrend(last, previous)).toBe(trend);
});
