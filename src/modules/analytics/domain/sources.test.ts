import fc from 'fast-check';
import { sum } from './rates';
import { rankSources } from './sources';

const rows = fc.array(fc.record({ subscribers: fc.nat(3), free: fc.nat(3) }), {
  maxLength: 60,
  size: 'max',
});

test('the 20 with the most subscribers are listed, and every member is in one row', () => {
  fc.assert(
    fc.property(rows, (given) => {
      const all = given.map(({ subscribers, free }, at) => ({
        name: at === 0 ? null : at === 1 ? '' : `page ${at}`,
        signUps: subscribers + free + 1,
        ...{ subscribers, trials: 1, payingNow: subscribers },
      }));
      const converted = all.filter(({ subscribers }) => subscribers > 0);
      const { items, ...rests } = rankSources(all, converted);
      const most = all.slice(2).map(({ subscribers }) => subscribers);
      expect(items.map((it) => it.subscribers)).toEqual(most.sort().reverse().slice(0, 20));
      for (const figure of ['signUps', 'subscribers'])
        expect(sum([...items, ...Object.values(rests)], (it) => it[figure])).toBe(
          sum(all, (it) => it[figure]),
        );
    }),
    { seed: 1 },
  );
});
