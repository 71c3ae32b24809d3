import { misfitOf } from '@shared/planning/fit';
import { lackingFacts } from './planner-needs';

const WHOLE = {
  ...{ ageMin: 8, ageMax: 12, playersMin: 4, playersMax: 8, minutes: 10, phase: 'practice' },
  ...{ involvesHeading: false, area: { length: 20, width: 15 }, playersAtOnce: 4 },
} as const;

test.each(Object.keys(WHOLE))('the form and the planner agree on whether %s is needed', (fact) => {
  const drill = { ...WHOLE, [fact]: null };
  const isSkipped = misfitOf(drill as never, { age: 12, players: 8 } as never) === 'facts';
  expect(lackingFacts(drill)).toHaveLength(isSkipped ? 1 : 0);
});
