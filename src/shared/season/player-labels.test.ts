import { playerLabels } from './player-labels';

it.each([
  ['Ava:4 Ben', ['Ava', 'Ben']],
  ['Sam:4 Sam:9 Sam', ['Sam #4', 'Sam #9', 'Sam']],
  ['Sam sam', ['Sam (1)', 'sam (2)']],
  ['Sam:4 Sam:4', ['Sam #4 (1)', 'Sam #4 (2)']],
  ['Ava :0 ', ['Ava', '#0', 'Player 3']],
])('tells apart the children of "%s"', (roster, labels) => {
  const players = roster.split(' ').map((entry, at) => {
    const [name, number] = entry.split(':');
    return { id: String(at), name, shirtNumber: number ? Number(number) : null };
  });
  expect([...playerLabels(players).values()]).toEqual(labels);
});
