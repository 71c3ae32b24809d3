// No plan is stored, yet each stays close to the one before. So the earlier ones are worked out again.
import { cellOf } from './pins';
import { type Entry, type MatchLog, type MatchState, matchState } from './state';

/**
 * It bounds the work when a page opens. The earliest are followed, not the latest: dropping the start
 * of the chain would change every plan after it, and the coach would see the rotation jump.
 */
const TAPS_FOLLOWED = { pins: 12, upsets: 12 };

/** The match without its pins, after each tap that pinned, and after each that upset the plan in play. */
export function statesSeen({ format, events }: MatchLog, state: MatchState): MatchState[] {
  const { history } = state;
  const after = (entries: Entry[]): MatchState => {
    const ids = new Set(entries.flatMap((it) => it.ids));
    return matchState({ format, events: events.filter(({ id }) => ids.has(id)) }, { now: 0 });
  };
  const lineUp = after(history.filter(({ tap }) => tap.period === 0));
  const upsets = history
    .flatMap((entry, at) => (isUpset(entry) && !goesOn(entry, history[at + 1]) ? at : []))
    .slice(0, TAPS_FOLLOWED.upsets);
  return [...whilePinning(lineUp), lineUp, ...upsets.map((at) => after(history.slice(0, at + 1)))];
}

/** Pins that were removed are left out, so that the rotation goes back to what it was without them. */
function whilePinning(lineUp: MatchState): MatchState[] {
  const { history, pins } = lineUp;
  const entries = pins.map((pin) =>
    history.findLast(({ tap }) => tap.type === 'pin' && cellOf(tap) === cellOf(pin)),
  );
  return entries
    .flatMap((entry, at) => (goesOn(entries[at - 1], entry) ? [] : at))
    .slice(0, TAPS_FOLLOWED.pins)
    .map((count) => ({ ...lineUp, pins: pins.slice(0, count) }));
}

function isUpset({ tap }: Entry): boolean {
  if (tap.type === 'change') return tap.shift === null;
  return tap.period > 0 && 'playerId' in tap;
}

/** One tap can set several pins, and the coach sees no plan between them. */
function goesOn(entry: Entry | undefined, next: Entry | undefined): boolean {
  return next?.tap.type === 'pin' && next.tap.at === entry?.tap.at;
}
