import { formatMoney } from './money';

it.each([
  [499, 'usd', '$4.99'],
  [0, 'usd', '$0.00'],
  [123_400, 'USD', '$1,234.00'],
  [450, 'eur', '€4.50'],
  [500, 'jpy', '¥500'],
  [1500, 'kwd', 'KWD\u00a01.500'],
  [69_000, 'isk', 'ISK\u00a0690'],
])('writes %d %s as %s', (amount, currency, text) => {
  expect(formatMoney(amount, currency)).toBe(text);
});
