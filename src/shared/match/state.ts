// A match as its log has it. The order in which events arrived, and repeats of them, make no difference.
import { changeBetween } from './changes';
import type { MatchEvent, Side, Tap } from './events';
import type { MatchFormat } from './format';
import {
  type ClockMark,
  longestPeriod,
  markOf,
  periodSeconds,
  readClock,
  withinPeriods,
} from './periods';
import { Pins } from './pins';
import { Pitch, type Played, type Stay } from './pitch';
import { type Lineup, POSITION_IDS } from './positions';
import type { Change, Pin } from './rotation-types';
import { type Happening, happeningsIn, meaningOf } from './twins';

export interface MatchLog {
  format: MatchFormat;
  events: readonly MatchEvent[];
}

/** Who is looking, and when. */
export interface Moment {
  /** In milliseconds since 1970. Add how far the phone was behind `serverTime` when it last had signal. */
  now: number;
  /** A `newId` that the phone keeps. */
  device?: string;
}

export type Score = Record<Side, number>;

/** One thing that happened, however many coaches tapped it. */
export interface Entry {
  /** What an `undo` of it names. */
  ids: string[];
  tap: Tap;
  /** What it did to the side. */
  change: Change;
  /** A period's start or end can be undone once what depends on it has been. */
  canUndo: boolean;
}

export interface MatchState {
  phase: 'before' | 'running' | 'paused' | 'break' | 'over';
  /** From 1, and 0 before kick-off. In a break, the one that has ended. */
  period: number;
  /** The period's clock. */
  seconds: number;
  /** Nobody ended the period, so its clock stands at the period's length. */
  wasLeftRunning: boolean;
  /** From this moment on, time alone changes nothing. Null unless the clock is running. */
  settlesAt: number | null;
  /** What the clock showed at the period's latest tap. */
  lastTapSeconds: number;
  /** In a break, the side that ended the period. */
  lineup: Lineup;
  /** Each shift that has begun, with the side that last played in it. The latest is last. */
  shifts: { index: number; lineup: Lineup }[];
  /** Those who are there or are expected, on the pitch or not, by id. */
  present: Record<string, Stay>;
  /** Those who will go in goal. */
  keepers: string[];
  /** Oldest first. */
  pins: Pin[];
  /** For everyone who was there for some of the play, by id. */
  played: Record<string, Played>;
  /** Null unless a goal has been recorded. */
  score: Score | null;
  /** Oldest first, without what was undone. */
  history: Entry[];
}

export function matchState({ format, events }: MatchLog, { now, device }: Moment): MatchState {
  const fold = new Fold(format, device);
  const happenings = happeningsIn(events).filter(({ isUndone }) => !isUndone);
  for (const happening of withinPeriods(format, happenings)) fold.add(happening);
  return fold.stateAt(now);
}

export const isInPlay = ({ phase }: Pick<MatchState, 'phase'>): boolean =>
  phase === 'running' || phase === 'paused';

class Fold {
  phase: MatchState['phase'] = 'before';
  private period = 0;
  private seconds = 0;
  private mark: ClockMark = { at: 0, seconds: 0 };
  private score: Score | null = null;
  private readonly pitch = new Pitch();
  private readonly shifts: MatchState['shifts'] = [];
  private readonly keepers = new Set<string>();
  private readonly pins = new Pins();
  private readonly history: Omit<Entry, 'canUndo'>[] = [];
  private readonly latestOf = new Map<string, Omit<Entry, 'canUndo'>>();

  constructor(
    private readonly format: MatchFormat,
    private readonly device: string | undefined,
  ) {}

  add(happening: Happening): void {
    const [tap] = happening.taps;
    if (tap.period > this.period) this.beginPeriod(happening);
    this.playUntil(tap.seconds);
    const before = this.pitch.lineup;
    const ids = happening.taps.map(({ id }) => id);
    if (!this.apply(happening)) {
      this.addRepeat(happening, ids);
      return;
    }
    const { lineup } = this.pitch;
    const shift = this.shifts.at(-1);
    if (shift && isInPlay(this)) shift.lineup = lineup;
    const change = before === lineup ? { swaps: [], moves: [] } : changeBetween(before, lineup);
    const entry = { ids, tap, change };
    this.history.push(entry);
    this.latestOf.set(meaningOf(tap), entry);
    // When two on the pitch swap, the other coach may have tapped them the other way round.
    if (tap.type === 'swap')
      for (const { playerId, to } of entry.change.moves)
        this.latestOf.set(meaningOf({ ...tap, playerId, position: to }), entry);
  }

  stateAt(now: number): MatchState {
    const { format, phase, period, mark, pitch, history, seconds: lastTapSeconds } = this;
    const isRunning = phase === 'running';
    const clock = readClock(format, mark, lastTapSeconds, isRunning ? now : mark.at);
    this.playUntil(clock.seconds);
    if (isInPlay(this)) pitch.countTurnInGoal(period);
    const canUndo = ({ type, period: its }: Tap, at: number): boolean =>
      type === 'start' ? at === history.length - 1 : type !== 'end' || its === period;
    return {
      ...{ phase, period, lastTapSeconds, seconds: this.seconds },
      wasLeftRunning: isRunning && clock.wasLeftRunning,
      settlesAt: isRunning ? mark.at + (longestPeriod(format) + 1 - mark.seconds) * 1000 : null,
      lineup: pitch.lineup,
      shifts: this.shifts,
      present: Object.fromEntries(pitch.present),
      keepers: [...this.keepers],
      pins: this.pins.all(),
      played: Object.fromEntries(pitch.played),
      score: this.score,
      history: history.map((entry, at) => ({ ...entry, canUndo: canUndo(entry.tap, at) })),
    };
  }

  /** It says nothing new. It is undone with what it repeats, or it would then come to life. */
  private addRepeat(happening: Happening, ids: string[]): void {
    const [tap] = happening.taps;
    const start = meaningOf({ ...tap, type: 'start', lineup: {} });
    for (const meaning of new Set([meaningOf(tap), start]))
      this.latestOf.get(meaning)?.ids.push(...ids);
    if (tap.type === 'start' && happening.taps.some(({ device }) => device === this.device))
      this.mark = markOf(happening, this.device);
  }

  /** Any tap in a later period shows that it has begun, and so that the one before was played out. */
  private beginPeriod(happening: Happening): void {
    this.playUntil(periodSeconds(this.format));
    this.period = happening.taps[0].period;
    this.seconds = 0;
    this.phase = 'running';
    this.mark = markOf(happening, this.device);
    const index = (this.period - 1) * this.format.shiftsPerPeriod;
    this.shifts.push({ index, lineup: this.pitch.lineup });
  }

  private playUntil(seconds: number): void {
    if (!isInPlay(this) || seconds <= this.seconds) return;
    this.pitch.play(this.period, seconds - this.seconds);
    this.seconds = seconds;
  }

  /** False if it says nothing new. */
  private apply(happening: Happening): boolean {
    const [tap] = happening.taps;
    switch (tap.type) {
      case 'here':
      case 'out':
      case 'keeps': {
        const isNew = this.applyToPlayer(tap);
        if (isNew && tap.type !== 'out') this.pins.releaseHolds();
        return isNew;
      }
      case 'pin':
        return this.pins.set(tap);
      case 'start':
      case 'change':
      case 'swap':
        return isInPlay(this) && this.applyToSide(tap, happening);
      case 'goal':
        this.score = { us: 0, them: 0, ...this.score };
        this.score[tap.side] += 1;
        return true;
      default:
        return this.applyToClock(tap, happening);
    }
  }

  private applyToPlayer(tap: Tap & { type: 'here' | 'out' | 'keeps' }): boolean {
    const { playerId } = tap;
    const stay = this.pitch.present.get(playerId);
    switch (tap.type) {
      case 'here': {
        const { from, until } = tap;
        this.pitch.arrive(playerId, {
          ...(from !== undefined && { from }),
          ...(until !== undefined && { until }),
        });
        return !stay || stay.from !== from || stay.until !== until;
      }
      case 'out':
        this.pitch.leave(playerId);
        return stay !== undefined;
      case 'keeps':
        if (!tap.canKeep) return this.keepers.delete(playerId);
        return this.keepers.size < this.keepers.add(playerId).size;
    }
  }

  private applyToSide(
    tap: Tap & { type: 'start' | 'change' | 'swap' },
    happening: Happening,
  ): boolean {
    const { pitch } = this;
    const before = pitch.lineup;
    if (tap.type === 'swap') {
      pitch.swap(tap.playerId, tap.position, this.format.onField);
      return pitch.lineup !== before;
    }
    const isPlanned = tap.type === 'start' || tap.shift !== null;
    if (isPlanned && this.latestOf.has(meaningOf(tap))) return false;
    // Of twins, that of the phone that knew who is out.
    const lineups = happening.taps.flatMap((it) => ('lineup' in it ? it.lineup : []));
    pitch.field(lineups.find((it) => pitch.canField(it)) ?? tap.lineup);
    if (tap.type === 'start') {
      if (this.period === 1) pitch.countStarts();
      return true;
    }
    if (tap.shift !== null && tap.shift > (this.shifts.at(-1)?.index ?? 0))
      this.shifts.push({ index: tap.shift, lineup: pitch.lineup });
    return isPlanned || POSITION_IDS.some((id) => before[id] !== pitch.lineup[id]);
  }

  private applyToClock(tap: Tap, happening: Happening): boolean {
    const { phase } = this;
    if (phase === 'before') return false;
    const isLast = this.period >= this.format.periods;
    if (tap.type === 'finish') this.phase = 'over';
    else if (tap.type === 'end' && isInPlay(this)) this.phase = isLast ? 'over' : 'break';
    else if (tap.type === 'pause' && phase === 'running') this.phase = 'paused';
    else if (tap.type === 'resume' && phase === 'paused') this.phase = 'running';
    else if (tap.type !== 'clock') return false;
    this.mark = markOf(happening, this.device);
    return tap.type === 'clock' || this.phase !== phase;
  }
}
