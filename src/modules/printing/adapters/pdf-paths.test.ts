import { arc, ellipse, polygon, rectangle } from '../../../shared/diagram/shapes';
import { pathOperators } from './pdf-paths';

const origin = { x: 0, y: 0 };

it.each([
  [polygon([origin, { x: 5, y: -1 }, { x: 2, y: 7.5 }]), '0 0 m 5 -1 l 2 7.5 l h'],
  [rectangle({ x: 1, y: 2 }, 10, 20), '1 2 m 11 2 l 11 22 l 1 22 l h'],
  [
    ellipse(origin, 100, 50),
    '-100 0 m -100 -27.6 -55.2 -50 0 -50 c 55.2 -50 100 -27.6 100 0 c 100 27.6 55.2 50 0 50 c -55.2 50 -100 27.6 -100 0 c h',
  ],
  [arc(origin, 100, 0, 90), '100 0 m 100 26.5 89.5 52 70.7 70.7 c 52 89.5 26.5 100 0 100 c'],
  [ellipse(origin, 0), '0 0 m 0 0 l 0 0 l h'],
])('writes %s', (d, operators) => {
  expect(pathOperators({ d, fill: '#ff0033' }).replace(/\s+/g, ' ')).toBe(
    `q 1 0 0.2 rg ${operators} f Q`,
  );
});
