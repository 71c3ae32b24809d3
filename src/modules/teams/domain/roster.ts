import { randomUUID } from 'node:crypto';
import { invalidField } from '../../../kernel/errors';
import { type Player, TEAM_LIMITS } from '../../../shared/season/team';

export interface RosterInput {
  /** The whole roster. A child who is sent with their `id` stays the same child. */
  players?: Partial<Player>[];
  /** Fills the roster up to this number with unnamed children. */
  headcount?: number;
}

const isUnnamed = ({ name, shirtNumber }: Player): boolean => name === '' && shirtNumber === null;

const newPlayer = (): Player => ({ id: randomUUID(), name: '', shirtNumber: null });

/** The roster after an edit. No refusal repeats a child's name, as it may be logged or reported. */
export function reviseRoster(before: Player[], { players, headcount }: RosterInput): Player[] {
  const listed = players ? listedPlayers(before, players) : trimmed(before, headcount);
  // Children who were only counted keep their ids, and so their attendance.
  const unlisted = before.filter((it) => isUnnamed(it) && !listed.some(({ id }) => id === it.id));
  const missing = Math.max(0, (headcount ?? 0) - listed.length);
  const roster = [
    ...listed,
    ...Array.from({ length: missing }, (_, at) => unlisted[at] ?? newPlayer()),
  ];

  const { min, max } = TEAM_LIMITS.players;
  if (roster.length < min || roster.length > max)
    throw invalidField(
      'players',
      `A team needs ${min} to ${max} players, by name or as a headcount.`,
    );
  return roster;
}

function listedPlayers(before: Player[], inputs: Partial<Player>[]): Player[] {
  const unclaimed = new Map(before.map((player) => [player.id, player]));
  // A program that sends only names must not lose everybody's attendance.
  const goesByNames = inputs.every(({ id }) => id === undefined);
  const namesake = (name?: string): Player | undefined =>
    goesByNames ? [...unclaimed.values()].find((it) => it.name === name) : undefined;
  return inputs.map(({ id, name, shirtNumber }, at) => {
    const player = id === undefined ? (namesake(name) ?? newPlayer()) : unclaimed.get(id);
    if (!player)
      throw invalidField(
        `players.${at}.id`,
        `Player ${at + 1} is listed twice, or is not on this team.`,
      );
    unclaimed.delete(player.id);
    return {
      id: player.id,
      name: name ?? player.name,
      shirtNumber: shirtNumber === undefined ? player.shirtNumber : shirtNumber,
    };
  });
}

/** A lower headcount removes the last unnamed children. It can't know which named child has left. */
function trimmed(before: Player[], headcount = before.length): Player[] {
  const surplus = before.length - headcount;
  if (surplus <= 0) return before;
  const unnamed = before.filter(isUnnamed);
  if (unnamed.length < surplus) {
    const message = `${before.length - unnamed.length} players have a name or a shirt number. Remove those who have left from the list.`;
    throw invalidField('headcount', message);
  }
  const leaving = unnamed.slice(-surplus);
  return before.filter((player) => !leaving.includes(player));
}
