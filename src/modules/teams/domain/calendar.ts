import type { When } from '../../../shared/season/dates';

export interface Revision {
  /** It goes up whenever the time or the cancellation changes. */
  revision: number;
  updatedAt: Date;
}

/** Something in a team's calendar. Anyone with the feed's address reads it, so it names no child. */
export interface TeamEvent extends When, Revision {
  /** It must last through every change. */
  id: string;
  minutes: number;
  /** Without the team's name, such as "Practice: Passing". */
  title: string;
  description: string;
  isCancelled: boolean;
}

export interface StaffedPractice extends When {
  userId: string;
  teamId: string;
  timeZone: string;
  practiceId: string;
}

export abstract class CalendarStore {
  abstract tokenOf(teamId: string): Promise<string | null>;
  abstract teamIdOf(token: string): Promise<string | null>;
  /** A team that has a token keeps it. */
  abstract addToken(teamId: string, token: string): Promise<void>;
  abstract removeToken(teamId: string): Promise<void>;
  /** By the practice's id. */
  abstract revisionsOf(teamId: string): Promise<Map<string, Revision>>;
  /** The practices of these members' teams from one date to another, unless cancelled or held. */
  abstract practicesOf(userIds: string[], from: string, to: string): Promise<StaffedPractice[]>;
}
