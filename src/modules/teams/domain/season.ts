import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { curriculumFor, type Week } from '../../../shared/season/curriculum';
import { hasBegun, lastDayOf, type Schedule, type When } from '../../../shared/season/dates';
import { type Lesson, newSeason, weekOf } from '../../../shared/season/season';
import type { Team } from './team';

export interface Practice extends When {
  id: string;
  minutes: number;
  /** An index into the season's lessons. */
  lesson: number;
  isCancelled: boolean;
  /** The head coach has changed its plan. */
  isEdited: boolean;
  /** Attendance or a rating shows that it took place, whatever the clock says. */
  wasHeld: boolean;
  /** Null if it takes Pro, or if nothing fits. */
  planId: string | null;
  /** Why nothing fits. */
  unmet: string | null;
}

export function isPast(practice: Practice, now: When): boolean {
  return practice.wasHeld || hasBegun(practice, now);
}

/** The season never rewrites such a practice. */
export function isFixed(practice: Practice, now: When): boolean {
  return practice.isEdited || isPast(practice, now);
}

export function isLocked({ planId, unmet, isCancelled }: Practice): boolean {
  return !planId && !unmet && !isCancelled;
}

export class Season {
  id: string = randomUUID();
  teamId: string;
  schedule: Schedule & { skip: readonly string[] };
  /** The age that the curriculum was made for. */
  age: number;
  weeks: Week[];
  lessons: Lesson[];
  /** Whether its drills have been chosen from Pro drills too. */
  withPro = false;
  createdAt: Date;
  /** In the order of the calendar. */
  practices: Practice[] = [];

  constructor(team: Pick<Team, 'id' | 'age'>, schedule: Season['schedule'], now: Date) {
    const { weeks, lessons, practices } = newSeason(team.age, schedule, randomUUID);
    this.teamId = team.id;
    this.schedule = schedule;
    this.age = team.age;
    this.weeks = weeks;
    this.lessons = lessons;
    this.createdAt = now;
    for (const practice of practices) this.add(practice);
  }

  /** One that isn't given a lesson gets it from the flow. If it is past, it has the one that was next. */
  add({ date, time, minutes, lesson }: When & { minutes: number; lesson?: number }): void {
    this.practices.push({
      ...{ id: randomUUID(), date, time, minutes, lesson: lesson ?? this.lessonAt({ date, time }) },
      ...{ isCancelled: false, isEdited: false, wasHeld: false, planId: null, unmet: null },
    });
  }

  /** Whether an upgrade has something left to bring. */
  awaitsPro(): boolean {
    return !this.withPro || this.practices.some(isLocked);
  }

  /** Forgets which drills were chosen, so that the untouched practices get the best of all. */
  upgrade(): void {
    this.withPro = true;
    this.lessons = this.lessons.map(({ week }) => ({ week, chosen: null }));
  }

  /** Takes the new age's topics, except for weeks that have begun or that the coach chose. */
  growTo(age: number, now: When): void {
    const [old, fresh] = [this.age, age].map((it) => curriculumFor(it, this.weeks.length));
    const begun = this.practices
      .filter((it) => !it.isCancelled && isPast(it, now))
      .map(({ lesson }) => weekOf(this, lesson));
    this.weeks = this.weeks.map((week, at) =>
      !begun.includes(week) && isDeepStrictEqual(week, old?.[at]) ? (fresh?.[at] ?? week) : week,
    );
    this.age = age;
  }

  /** If the new season overlaps this one, gives up the untouched practices and weeks from its start on. */
  giveWayTo({ schedule }: Season, now: When): Practice[] {
    const later = this.practices.filter(({ date }) => date >= schedule.startsOn);
    if (!later.some(({ date }) => date <= lastDayOf(schedule))) return [];
    const gone = later.filter((it) => !isFixed(it, now));
    this.practices = this.practices.filter((it) => !gone.includes(it));
    const lastWeek = Math.max(
      1,
      ...this.practices.map(({ lesson }) => weekOf(this, lesson).number),
    );
    this.weeks = this.weeks.slice(0, lastWeek);
    this.lessons = this.lessons.filter(({ week }) => week <= lastWeek);
    return gone;
  }

  private lessonAt(when: When): number {
    const next = this.practices.find((it) => !it.isCancelled && !hasBegun(it, when));
    return next?.lesson ?? this.lessons.length;
  }
}

export abstract class SeasonStore {
  /** The latest start first. */
  abstract ofTeam(teamId: string): Promise<Season[]>;
  /**
   * Also saves the practices, and deletes those that are no longer listed. Call it under the team's lock,
   * after their plans are saved.
   */
  abstract save(season: Season, now: Date): Promise<void>;
  abstract delete(id: string): Promise<void>;
}
