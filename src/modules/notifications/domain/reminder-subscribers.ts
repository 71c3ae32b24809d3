/** The members who asked for a mail on the morning of each practice. */
export abstract class ReminderSubscribers {
  abstract has(userId: string): Promise<boolean>;
  abstract add(userId: string): Promise<void>;
  abstract remove(userId: string): Promise<void>;
  /** One page of their ids, in order. */
  abstract page(afterUserId: string | null, limit: number): Promise<string[]>;
}
