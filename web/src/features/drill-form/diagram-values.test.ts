import { readdirSync, readFileSync } from 'node:fs';
import { TEMPLATES } from '@/features/diagram-editor/model/templates';
import { suggestionsFrom } from './facts-from-diagram';
import { toInput, toValues } from './form-values';

const { diagram } = TEMPLATES.find(({ name }) => name === '4v4 with mini-goals')!;

test.each([
  ['a drawing is saved', diagram, diagram],
  ['no drawing is saved as none', null, null],
  ['another tool’s object is left alone', { shapes: [1] }, undefined],
  ['a drawing of a later version is left alone', { ...diagram, version: 2 }, undefined],
])('%s', (_, stored, sent) => {
  expect(toInput(toValues({ diagram: stored as never })).diagram).toEqual(sent);
});

test('a generated thumbnail shows as an empty field', () => {
  expect(toValues({ thumbnail: '/media/diagram/abc.png' }).thumbnail).toBe('');
});

test('blank facts can be filled from the drawing, and then nothing is left to suggest', () => {
  const suggestions = suggestionsFrom(diagram, toValues());
  expect(suggestions).toMatchObject([
    { fact: 'area', words: '30 × 20 m', isBlank: true },
    { fact: 'players', words: '8', isBlank: true },
    { fact: 'equipment', words: '1 ball, 4 cones, 4 mini-goals, 4 bibs', isBlank: true },
  ]);
  const filled = Object.assign(toValues(), ...suggestions.map(({ values }) => values));
  expect(suggestionsFrom(diagram, filled)).toEqual([]);
});

test.each([
  ['one taken from the drawing follows it', [7, 7], true, { playersMin: '8', playersMax: '8' }],
  ['the owner’s own is offered a change', [6, 6], false, { playersMin: '8', playersMax: '8' }],
  ['a range is offered to widen', [4, 7], false, { playersMax: '8' }],
  ['a range that holds the drawing stands', [7, 9], undefined, undefined],
])('player count: %s', (_, [playersMin, playersMax], isBlank, values) => {
  const last = diagram.elements.findLast(({ kind }) => kind === 'player');
  const before = { ...diagram, elements: diagram.elements.filter((it) => it !== last) };
  const found = suggestionsFrom(diagram, toValues({ playersMin, playersMax }), before).find(
    ({ fact }) => fact === 'players',
  );
  expect([found?.isBlank, found?.values]).toEqual([isBlank, values]);
});

test('the form keeps how each item of kit is counted', () => {
  const kit = {
    equipment: { balls: 1, cones: 1, bibs: 0 },
    equipmentCounting: { balls: { by: 'pair', each: 1 }, cones: { by: 'none', each: 1 } },
  } as const;
  expect(toInput(toValues(kit))).toMatchObject(kit);
});

test('typed facts are only offered a change, which keeps the owner’s own items and names', () => {
  const typed = toValues({
    area: { length: 25, width: 20 },
    playersMin: 6,
    equipment: { ladders: 2, 'Mini goals': 2, balls: 6 },
  });
  const [area, equipment, ...others] = suggestionsFrom(diagram, typed);
  expect([area.isBlank, equipment.isBlank, others]).toEqual([false, false, []]);
  expect(toInput({ ...typed, ...equipment.values }).equipment).toEqual({
    ladders: 2,
    'Mini goals': 4,
    balls: 6,
    cones: 4,
    bibs: 4,
  });
});

test('no starter drill is offered another area, though its gates may form a rectangle', () => {
  const offered = readdirSync('samples/drills').filter((id) => {
    const drill = JSON.parse(readFileSync(`samples/drills/${id}/drill.json`, 'utf8'));
    return suggestionsFrom(drill.diagram, toValues(drill)).some(({ fact }) => fact === 'area');
  });
  expect(offered).toEqual([]);
});
