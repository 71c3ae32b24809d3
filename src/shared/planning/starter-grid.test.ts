import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { faultsIn } from '../../../test/support/planning';
import { suggestPractice } from './suggest';

const folder = join(__dirname, '../../../samples/drills');
const free = readdirSync(folder)
  .map((id) => JSON.parse(readFileSync(join(folder, id, 'drill.json'), 'utf8')))
  .filter(({ isPro }) => !isPro);
const from = (min: number, max: number) => Array.from({ length: max - min + 1 }, (_, n) => min + n);

describe.each(from(5, 18))('the free starter drills, at age %i', (age) => {
  it('make a practice for 4 to 24 players and 45 to 90 minutes', () => {
    const faults = from(4, 24).flatMap((players) =>
      [45, 60, 75, 90].flatMap((minutes) =>
        [0, 1, 2].flatMap((seed) => {
          const request = { age, players, minutes, seed };
          const blocks = suggestPractice(free, request) ?? [];
          const activities = blocks.filter(({ drill }) => drill.phase === 'practice');
          return [
            ...faultsIn(blocks, request),
            ...(activities.length < 2 ? ['has two activities'] : []),
            ...(blocks.some(({ drill }) => drill.position === 'Goalkeeper') ? ['is for all'] : []),
          ].map((fault) => `${JSON.stringify(request)}: ${fault}`);
        }),
      ),
    );
    expect(faults).toEqual([]);
  });

  it('make one from a bag of cones and four balls', () => {
    const request = { age, players: 11, minutes: 60, equipment: { cones: 20, balls: 4 } };
    expect(faultsIn(suggestPractice(free, request) ?? [], request)).toEqual([]);
  });
});
