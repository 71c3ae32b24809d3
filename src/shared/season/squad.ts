import type { Squad } from '../planning/terms';
import { withEnoughMarkers } from './markers';

/** Two against two. In a smaller team, grown-ups make up the number. */
const SMALLEST_GAME = 4;

type Team = Omit<Required<Squad>, 'players'> & { players: readonly unknown[] };

/** The squad that a team's season is planned for. */
export function squadOf({ age, players, equipment, space }: Team): Required<Squad> {
  return withEnoughMarkers({
    age,
    players: Math.max(players.length, SMALLEST_GAME),
    equipment,
    space,
  });
}
