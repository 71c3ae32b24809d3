// Edits are kept apart from the roster, so that they still apply after another device has changed it.
import { readRoster, type ListedPlayer } from '@shared/season/roster-text';
import type { Player } from '@shared/season/team';

export interface RosterEdits {
  changed: Record<string, Partial<ListedPlayer>>;
  removed: string[];
  /** More names, as typed or pasted. */
  names: string;
  /** How many are added without a name. */
  unnamed: number;
}

export const NO_EDITS: RosterEdits = { changed: {}, removed: [], names: '', unnamed: 0 };

/** New names first go to children who were only counted, who so keep their attendance. */
export function editedRoster(
  players: Player[],
  edits: RosterEdits,
): (ListedPlayer & { id?: string })[] {
  const added = readRoster(edits.names);
  const kept = players
    .filter(({ id }) => !edits.removed.includes(id))
    .map((player) => ({ ...player, ...edits.changed[player.id] }))
    .map((player) => ({ ...player, name: player.name.trim() }))
    .map((player) =>
      player.name === '' && player.shirtNumber === null ? { ...player, ...added.shift() } : player,
    );
  return [
    ...kept,
    ...added,
    ...Array.from({ length: edits.unnamed }, () => ({ name: '', shirtNumber: null })),
  ];
}
