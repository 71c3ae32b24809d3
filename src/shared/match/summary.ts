import { playerLabels } from '../season/player-labels';
import type { Player } from '../season/team';
import type { MatchSummary } from './match';

/**
 * For the coach to copy for parents. Children are in alphabetical order, so that it is no ranking, and
 * those who were away are left out.
 */
export function summaryText(
  team: { name: string; players: readonly Player[] },
  { date, opponent, result }: Pick<MatchSummary, 'date' | 'opponent' | 'result'>,
): string {
  const labels = playerLabels(team.players);
  const day = new Date(date).toLocaleDateString('en-US', {
    ...{ weekday: 'short', month: 'short', day: 'numeric' },
    timeZone: 'UTC',
  });
  const lines = result.players
    .flatMap(({ playerId, seconds, secondsInGoal }) => {
      const label = labels.get(playerId);
      const inGoal = Math.round(secondsInGoal / 60);
      const time = `${Math.round(seconds / 60)} min${inGoal > 0 ? ` (${inGoal} in goal)` : ''}`;
      return label === undefined ? [] : { label, time };
    })
    .sort((a, b) => a.label.localeCompare(b.label, 'en', { numeric: true }))
    .map(({ label, time }) => `${label}: ${time}`);
  const { score, status } = result;
  return [
    `${team.name}${opponent ? ` against ${opponent}` : ''}, ${day}`,
    ...(score ? [`${team.name} ${score.us}, ${opponent || 'opponents'} ${score.them}`] : []),
    '',
    status === 'finished' ? 'Minutes played' : 'Minutes played so far',
    ...lines,
  ].join('\n');
}
