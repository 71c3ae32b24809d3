import type { Rating } from '../../../shared/season/ratings';

export interface StoredRating {
  teamId: string;
  /** Null once its practice is deleted. */
  practiceId: string | null;
  drillUid: number;
  /** Null once the coach's account is deleted. */
  userId: string | null;
  /** Null once it is taken back. */
  rating: Rating | null;
  at: Date;
}

/** Every list has the oldest first, and includes the ratings that were taken back. */
export abstract class RatingStore {
  abstract ofTeam(teamId: string): Promise<StoredRating[]>;
  abstract byCoach(userId: string): Promise<StoredRating[]>;
  /** Keeps a coach's latest rating of each drill in a practice, in whatever order they arrive. */
  abstract save(rating: StoredRating): Promise<void>;
  /** Takes back every "never again" for the drill, whoever said it. */
  abstract allowAgain(teamId: string, drillUid: number, now: Date): Promise<void>;
}
