import { parseCategories, parseEquipment, parseLevel, parsePhase, parseSentences } from './terms';

it('takes categories in any case and with any separator', () => {
  expect(parseCategories('rondos; Counter-attack / fitness and endurance')).toEqual([
    'Rondos',
    'Counterattack',
    'Fitness & Endurance',
  ]);
});

it.each([
  ['Crosing', 'Crossing'],
  ['Rondo', 'Rondos'],
  ['Centre Back', 'Center Back'],
  ['Fitness', 'Fitness & Endurance'],
])('refuses the category %s, and suggests %s', (cell, meant) => {
  expect(() => parseCategories(cell)).toThrow(`Did you mean "${meant}"?`);
});

it('suggests nothing for a word that is like no category', () => {
  expect(() => parseCategories('Yoga')).toThrow(/categories\.$/);
});

it('reads levels and phases, and lists the choices for a wrong one', () => {
  expect([parseLevel('BEGINNER'), parseLevel('All levels'), parsePhase('Warm up')]).toEqual([
    'Beginner',
    null,
    'warm-up',
  ]);
  expect(() => parseLevel('Easy')).toThrow('not one of Beginner, Intermediate, Advanced');
});

it.each([
  ['Pass, then move; look up', ['Pass, then move; look up']],
  ['1. Pass\r\n2) Move', ['Pass', 'Move']],
  ['• Pass\n\n• Move', ['Pass', 'Move']],
  ['Pass | Move', ['Pass', 'Move']],
  ['["- Pass"]', ['- Pass']],
])('reads the sentences %j', (cell, items) => expect(parseSentences(cell)).toEqual(items));

it.each([
  ['8 cones, 2x small goals', { cones: 8, 'small goals': 2 }, 0],
  ['balls x4; bibs: 6; 2 m poles (3)', { balls: 4, bibs: 6, '2 m poles': 3 }, 0],
  ['{"cones, tall": 8}', { 'cones, tall': 8 }, 0],
  ['cones', { cones: 1 }, 1],
])('reads the equipment %s', (cell, counts, warnings) => {
  const warn = jest.fn();
  expect(parseEquipment(cell, warn)).toEqual(counts);
  expect(warn).toHaveBeenCalledTimes(warnings);
});
