import { randomUUID } from 'node:crypto';
import type { Area } from '../../../shared/drills/area';
import type { Kit } from '../../../shared/planning/terms';
import type { Player, PracticeDay } from '../../../shared/season/team';

export interface StaffMember {
  userId: string;
  joinedAt: Date;
}

export type TeamDetails = Pick<Team, 'name' | 'age' | 'equipment' | 'space' | 'timeZone' | 'days'>;

export class Team {
  id: string = randomUUID();
  headCoachId: string;
  name: string;
  age: number;
  /** The kit at hand. Null puts no limit on it. */
  equipment: Kit | null = null;
  /** The ground for all groups together. Null puts no limit on it. */
  space: Area | null = null;
  timeZone: string;
  days: PracticeDay[] = [];
  /** Counts changes to the details and the roster, but not to the staff. */
  version = 1;
  createdAt: Date;
  updatedAt: Date;
  /** In the coach's order. Their names are for the team's staff alone. */
  players: Player[] = [];
  /** The head coach and the assistants, in the order in which they joined. */
  staff: StaffMember[];

  constructor(
    headCoachId: string,
    { name, age, timeZone }: Pick<TeamDetails, 'name' | 'age' | 'timeZone'>,
    now: Date,
  ) {
    this.headCoachId = headCoachId;
    this.name = name;
    this.age = age;
    this.timeZone = timeZone;
    this.createdAt = now;
    this.updatedAt = now;
    this.staff = [{ userId: headCoachId, joinedAt: now }];
  }

  assistantIds(): string[] {
    return this.staff.map(({ userId }) => userId).filter((id) => id !== this.headCoachId);
  }
}

export abstract class TeamStore {
  /** Finds anybody's team. For a viewer's request, go through `TeamAccess`. */
  abstract find(id: string): Promise<Team | null>;
  /** The teams that have this member on their staff, the oldest first. */
  abstract staffedBy(userId: string): Promise<Team[]>;
  abstract hasAny(userId: string): Promise<boolean>;
  abstract countHeadedBy(userId: string): Promise<number>;
  /**
   * Also saves the roster and the staff. Foreign keys delete all that is kept about a child or a coach
   * who is no longer listed. Call it in a transaction.
   */
  abstract save(team: Team): Promise<void>;
  abstract delete(id: string): Promise<void>;
}
