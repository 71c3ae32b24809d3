import type { Player } from './team';

/**
 * What to call each child on screen, by their id. Two called Sam are "Sam #4" and "Sam #9", or without
 * shirt numbers "Sam (1)" and "Sam (2)". A child with no name is "#7" or "Player 3".
 */
export function playerLabels(players: readonly Player[]): Map<string, string> {
  const alike = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();
  const labels = players.map(({ id, name, shirtNumber }, at) => {
    const isEnough = name !== '' && players.filter((it) => alike(it.name, name)).length === 1;
    if (isEnough || shirtNumber === null) return { id, text: name || `Player ${at + 1}` };
    return { id, text: `${name} #${shirtNumber}`.trim() };
  });
  return new Map(
    labels.map((label) => {
      const twins = labels.filter(({ text }) => alike(text, label.text));
      const place = twins.length > 1 ? ` (${twins.indexOf(label) + 1})` : '';
      return [label.id, label.text + place];
    }),
  );
}
