import { after, DAY, HOUR, localDate } from '../../../kernel/clock';

const SENT_AT_HOUR = 9;

/** The date of the Monday whose morning began the digest week that this time falls in. */
export function digestWeek(now: Date, timeZone: string): string {
  const day = new Date(localDate(after(now, -SENT_AT_HOUR * HOUR), timeZone));
  return localDate(after(day, -((day.getUTCDay() + 6) % 7) * DAY), 'UTC');
}

export interface DigestSubscriber {
  userId: string;
  /** Drills published after this are still news to the member. */
  coveredUntil: Date;
}

export abstract class DigestSubscribers {
  abstract has(userId: string): Promise<boolean>;
  abstract add(userId: string, now: Date): Promise<void>;
  abstract remove(userId: string): Promise<void>;
  /** One page, in order of user id. */
  abstract page(afterUserId: string | null, limit: number): Promise<DigestSubscriber[]>;
  abstract cover(userId: string, until: Date): Promise<void>;
  abstract count(): Promise<number>;
}
