import { Injectable } from '@nestjs/common';
import { Clock } from '../../../kernel/clock';
import { AppError } from '../../../kernel/errors';
import { AttendanceStore } from '../domain/attendance';
import { RatingStore } from '../domain/rating';
import { SeasonStore } from '../domain/season';
import { practiceAmong } from './practices';

/** Keeps `wasHeld` true to a practice's attendance and ratings. */
@Injectable()
export class HeldPractices {
  constructor(
    private readonly seasons: SeasonStore,
    private readonly attendance: AttendanceStore,
    private readonly ratings: RatingStore,
    private readonly clock: Clock,
  ) {}

  /**
   * Runs a change to either, under the team's lock. Resolves to true if it took the last of them back,
   * as a coach does who was only trying next week's practice.
   */
  async record(teamId: string, practiceId: string, change: () => Promise<void>): Promise<boolean> {
    const found = practiceAmong(await this.seasons.ofTeam(teamId), ({ id }) => id === practiceId);
    if (!found) throw new AppError('not_found', 'Practice not found.');
    await change();
    const wasHeld = await this.hasEvidence(teamId, practiceId);
    if (wasHeld === found.practice.wasHeld) return false;
    found.practice.wasHeld = wasHeld;
    await this.seasons.save(found.season, this.clock.now());
    return !wasHeld;
  }

  private async hasEvidence(teamId: string, practiceId: string): Promise<boolean> {
    const marks = (await this.attendance.of([practiceId])).get(practiceId);
    if (marks?.some(({ isPresent }) => isPresent)) return true;
    const ratings = await this.ratings.ofTeam(teamId);
    return ratings.some((it) => it.practiceId === practiceId && it.rating);
  }
}
