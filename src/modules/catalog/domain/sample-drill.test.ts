import { chooseSample } from './sample-drill';

const drill = (id: string, { diagramSteps = 0, steps = 0, ...facts }) => ({
  id,
  isPro: false,
  video: '',
  phase: null,
  playersMax: null,
  equipment: {},
  contents: { diagramSteps, steps },
  ...facts,
});
const game = { diagramSteps: 4, phase: 'game', playersMax: 10, equipment: { 'mini-goals': 2 } };

it.each([
  ['a bare free drill', {}, 'the best Pro one', { ...game, isPro: true, video: 'v', steps: 3 }],
  ['a moving diagram', { diagramSteps: 1 }, 'a video', { video: 'v', steps: 3 }],
  ['a small game', game, 'a drill that also has a video', { diagramSteps: 4, video: 'v' }],
  ['a small game', game, 'a full match', { ...game, playersMax: 22 }],
  ['a game with goals', game, 'one without', { ...game, equipment: { cones: 4 } }],
  ['a video', { video: 'v' }, 'words alone', { steps: 3 }],
])('prefers %s (%j) to %s', (_better, better, _worse, worse) => {
  expect(chooseSample([drill('worse', worse), drill('better', better)])?.id).toBe('better');
});

it('takes the first of equals, and none from an empty library', () => {
  expect(chooseSample([drill('newer', game), drill('older', game)])?.id).toBe('newer');
  expect(chooseSample([])).toBeUndefined();
});
