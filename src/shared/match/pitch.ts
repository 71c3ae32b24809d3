// Who is there, who is on, and what each has played.
import { GOAL, type Lineup, type PositionId, positionOf } from './positions';

export interface Played {
  /** With those in goal. */
  seconds: number;
  secondsInGoal: number;
  /** Was on at kick-off. */
  started: boolean;
  /** In how many periods. */
  turnsInGoal: number;
}

/** The match minutes between which the coach expects a child to be there. */
export interface Stay {
  from?: number;
  until?: number;
}

export class Pitch {
  lineup: Lineup = {};
  readonly present = new Map<string, Stay>();
  readonly played = new Map<string, Played>();
  /** Since play last went on. */
  private readonly arrivals = new Set<string>();
  private readonly out = new Set<string>();
  private readonly turns = new Set<string>();

  arrive(playerId: string, stay: Stay): void {
    this.out.delete(playerId);
    this.present.set(playerId, stay);
    this.arrivals.add(playerId);
  }

  leave(playerId: string): void {
    this.out.add(playerId);
    this.present.delete(playerId);
    this.lineup = without(this.lineup, playerId);
  }

  /** A phone that had not heard that a child is out may still name them. */
  canField(lineup: Lineup): boolean {
    return Object.values(lineup).every((id) => !this.out.has(id));
  }

  field(lineup: Lineup): void {
    this.lineup = Object.fromEntries(Object.entries(lineup).filter(([, id]) => !this.out.has(id)));
    for (const id of Object.values(this.lineup)) this.goOn(id);
  }

  /** From the bench, an empty position can be taken only while the side is short. */
  swap(playerId: string, position: PositionId, onField: number): void {
    const [from, holder] = [positionOf(this.lineup, playerId), this.lineup[position]];
    if (holder === playerId) return;
    if (!from && !holder && Object.keys(this.lineup).length >= onField) return;
    this.lineup = { ...without(this.lineup, playerId), [position]: playerId };
    if (from && holder) this.lineup[from] = holder;
    this.goOn(playerId);
  }

  play(period: number, seconds: number): void {
    if (seconds <= 0) return;
    for (const id of this.arrivals) if (this.present.has(id)) this.recordOf(id);
    this.arrivals.clear();
    for (const id of Object.values(this.lineup)) this.recordOf(id).seconds += seconds;
    const keeper = this.lineup[GOAL];
    if (keeper !== undefined) this.recordOf(keeper).secondsInGoal += seconds;
    this.countTurnInGoal(period);
  }

  countTurnInGoal(period: number): void {
    const keeper = this.lineup[GOAL];
    if (keeper === undefined || this.turns.has(`${period} ${keeper}`)) return;
    this.turns.add(`${period} ${keeper}`);
    this.recordOf(keeper).turnsInGoal += 1;
  }

  countStarts(): void {
    for (const id of Object.values(this.lineup)) this.recordOf(id).started = true;
  }

  /** Whoever goes on is there, however late they were expected. */
  private goOn(playerId: string): void {
    const { until } = this.present.get(playerId) ?? {};
    this.arrive(playerId, until === undefined ? {} : { until });
  }

  private recordOf(playerId: string): Played {
    const record = this.played.get(playerId) ?? { ...NOT_PLAYED };
    this.played.set(playerId, record);
    return record;
  }
}

const NOT_PLAYED: Played = { seconds: 0, secondsInGoal: 0, started: false, turnsInGoal: 0 };

function without(lineup: Lineup, playerId: string): Lineup {
  return Object.fromEntries(Object.entries(lineup).filter(([, id]) => id !== playerId));
}
