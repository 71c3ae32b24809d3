import { CATEGORIES } from '../drills/categories';
import { curriculumFor } from './curriculum';

it.each([5, 7, 10, 13, 16])('at age %i, themes come in blocks and come round again', (age) => {
  const weeks = curriculumFor(age, 40);
  expect(weeks.map(({ number }) => number)).toEqual([...Array(41).keys()].slice(1));
  expect(CATEGORIES).toEqual(expect.arrayContaining(weeks.map(({ category }) => category)));
  expect(weeks.filter(({ aim }) => !/^[A-Z][^.]+\.$/.test(aim))).toEqual([]);

  const [first, second] = [weeks.slice(0, 10), weeks.slice(10, 20)];
  expect(new Set([...first, ...second].map(({ aim }) => aim)).size).toBe(20);
  expect(new Set(first.map(({ block }) => block)).size).toBe(3);
  expect(first.filter((it) => !second.some(({ category }) => category === it.category))).toEqual(
    [],
  );
  expect(curriculumFor(age, 7)).toEqual(weeks.slice(0, 7));
});
