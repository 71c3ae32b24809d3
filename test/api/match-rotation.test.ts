import { useSite } from '../support/site';

const site = useSite();

const squad = (size, each = {}) =>
  Array.from({ length: size }, (_, n) => ({ id: ` p${n}`, ...each }));
const MATCH = {
  players: squad(10),
  onField: 7,
  hasKeeper: true,
  periods: 2,
  periodMinutes: 25,
  shiftsPerPeriod: 4,
};
const ask = (changes = {}) =>
  site.guest.post('/api/matches/rotation').send({ ...MATCH, ...changes });

it('a guest gets the whole rotation, with the ids as they were sent', async () => {
  const players = [...squad(9), { id: '__proto__', canKeep: false, from: 37.5 }];
  const { shifts, unfair } = (await ask({ players }).expect(200)).body;
  expect(shifts.map(({ start }) => start)).toEqual([0, 6.25, 12.5, 18.75, 25, 31.25, 37.5, 43.75]);
  for (const { minutes, onField, keeper, lineup } of shifts) {
    expect([minutes, new Set(onField).size, lineup.GK]).toEqual([6.25, 7, keeper]);
    expect(onField).toContain(keeper);
  }
  const played = players.map(
    ({ id }) => shifts.filter(({ onField }) => onField.includes(id)).length,
  );
  expect(played).toEqual([6, 6, 6, 6, 6, 6, 6, 6, 6, 2]);
  expect(unfair).toEqual([{ playerId: '__proto__', gets: 'fewer', reason: 'arrival' }]);
});

it('without a keeper, nobody has to be willing', async () => {
  const { body } = await ask({ hasKeeper: false, players: squad(9, { canKeep: false }) }).expect(
    200,
  );
  expect(body.shifts.map(({ keeper }) => keeper)).toEqual(Array(8).fill(null));
});

it.each([
  ['too_few_players', squad(5), 'Play 5 a side'],
  ['no_keeper', squad(9, { canKeep: false }), 'Let everyone take turns in goal'],
])('%s is a 422 with a request that works', async (condition, players, description) => {
  const { body } = await ask({ players }).expect(422);
  expect(body).toMatchObject({ code: 'no_rotation_fits', condition, nearest: { description } });
  expect(body.detail).toContain(description);
  await ask(body.nearest.request).expect(200);
});

it.each([
  [{ players: squad(41) }, 'at most 40'],
  [{ players: [...squad(9), { id: ' p3' }] }, 'Player 10 has the same id'],
  [
    { players: [...squad(9), { id: 'x', from: 20, until: 10 }] },
    'Player 10 leaves before arriving',
  ],
  [{ periods: 4, shiftsPerPeriod: 9 }, 'at most 32 shifts'],
  [{ onField: 12 }, '11'],
])('bad input is told its cause: %#', async (changes, cause) => {
  expect((await ask(changes).expect(400)).body.detail).toContain(cause);
});
