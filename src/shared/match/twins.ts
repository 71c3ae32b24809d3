// Two coaches may both run a match, without signal, and tap the same things. This finds which taps are one.
import { byMatchTime, type MatchEvent, type Tap } from './events';
import { POSITION_IDS } from './positions';

/** Two taps of one thing are at most this far apart on the match clock. */
const TWIN_SECONDS = 60;
/** A coach may tap just after the other's change has arrived, when the screen already offers the next. */
const STALE_TAP_SECONDS = 15;
/** Before a period there is no match clock, so the phones' own clocks have to do. */
const TWIN_WALL_MS = 5 * 60_000;

/** One thing that happened, with every tap that says so. The earliest is first. */
export interface Happening {
  taps: [Tap, ...Tap[]];
  isUndone: boolean;
}

/** Taps that say the same have the same text. */
export function meaningOf(tap: Tap): string {
  switch (tap.type) {
    case 'here':
      return `here ${tap.playerId} ${tap.from ?? ''} ${tap.until ?? ''}`;
    case 'out':
      return `out ${tap.playerId}`;
    case 'keeps':
      return `keeps ${tap.playerId} ${tap.canKeep}`;
    case 'pin':
      return `pin ${tap.playerId} ${tap.shift} ${tap.place}`;
    case 'swap':
      return `swap ${tap.playerId} ${tap.position}`;
    case 'change':
      return `change ${tap.period} ${tap.shift ?? POSITION_IDS.map((id) => tap.lineup[id]).join()}`;
    case 'goal':
      return `goal ${tap.side}`;
    case 'start':
    case 'end':
      return `${tap.type} ${tap.period}`;
    default:
      return tap.type;
  }
}

/** Only taps with the same subject can be twins. */
function subjectOf(tap: Tap): string {
  return `${tap.period} ${isPlannedChange(tap) ? 'change' : meaningOf(tap)}`;
}

function areNear(first: Tap, second: Tap): boolean {
  if (first.type === 'start' || first.period === 0)
    return Math.abs(first.at - second.at) <= TWIN_WALL_MS;
  const isStale =
    first.type === 'change' && second.type === 'change' && first.shift !== second.shift;
  return second.seconds - first.seconds <= (isStale ? STALE_TAP_SECONDS : TWIN_SECONDS);
}

function isPlannedChange(tap: Tap): boolean {
  return tap.type === 'change' && tap.shift !== null;
}

/**
 * What happened, in order. It depends only on which events the log holds, however they are ordered or
 * repeated. Undoing a tap also undoes a twin that the phone had not seen.
 */
export function happeningsIn(log: readonly MatchEvent[]): Happening[] {
  const events = [...new Map(log.map((event) => [event.id, event])).values()];
  const undone = new Set(events.flatMap((it) => (it.type === 'undo' ? it.undoes : [])));
  const taps = events.filter((it) => it.type !== 'undo');
  const happenings: Happening[] = [];
  const bySubject = new Map<string, Happening[]>();
  for (const tap of withClockSetBack(taps, undone).sort(byMatchTime)) {
    const subject = subjectOf(tap);
    const alike = bySubject.get(subject) ?? [];
    bySubject.set(subject, alike);
    const twin = tap.isAnother ? undefined : twinOf(tap, alike);
    if (twin) twin.taps.push(tap);
    else {
      const happening: Happening = { taps: [tap], isUndone: false };
      happenings.push(happening);
      alike.push(happening);
    }
  }
  for (const it of happenings) it.isUndone = it.taps.some(({ id }) => undone.has(id));
  return happenings.map((it) => (isPlayedOn(it, happenings) ? { ...it, isUndone: false } : it));
}

/** The earliest, so that two goals in a minute that both coaches tapped pair off in order. */
function twinOf(tap: Tap, earlier: Happening[]): Happening | undefined {
  // They are in order, so a long log is not searched from its start.
  const tooOld = earlier.findLastIndex(({ taps }) => tap.seconds - taps[0].seconds > TWIN_SECONDS);
  return earlier
    .slice(tooOld + 1)
    .find(({ taps }) => areNear(taps[0], tap) && taps.every(({ device }) => device !== tap.device));
}

/** When the clock is set back, what was tapped in the time that is taken away moves back with it. */
function withClockSetBack(taps: Tap[], undone: Set<string>): Tap[] {
  const corrections = taps
    .flatMap((it) => (it.type === 'clock' && it.to < it.seconds && !undone.has(it.id) ? it : []))
    .sort((a, b) => a.order - b.order || byMatchTime(a, b));
  return taps.map((tap) => {
    let { seconds } = tap;
    for (const it of corrections) {
      const wasBefore = it.period === tap.period && tap.order < it.order && seconds <= it.seconds;
      if (it === tap || wasBefore) seconds = Math.min(seconds, it.to);
    }
    return seconds === tap.seconds ? tap : { ...tap, seconds };
  });
}

/** One coach undid a kick-off, but the other went on with the period. Its line-up must not be lost. */
function isPlayedOn({ taps: [start], isUndone }: Happening, all: Happening[]): boolean {
  if (!isUndone || start.type !== 'start') return false;
  const inPeriod = all.filter((it) => !it.isUndone && it.taps[0].period === start.period);
  return inPeriod.length > 0 && inPeriod.every(({ taps }) => taps[0].type !== 'start');
}
