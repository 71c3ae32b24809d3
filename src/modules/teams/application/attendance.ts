import { Injectable } from '@nestjs/common';
import { Clock } from '../../../kernel/clock';
import type { MemberViewer } from '../../../kernel/viewer';
import type { Write } from '../../../kernel/writes';
import { presentIn } from '../../../shared/season/attendance';
import { AttendanceStore, type SentMark, withSentMarks } from '../domain/attendance';
import { SeasonStore } from '../domain/season';
import { HeldPractices } from './held-practices';
import { Refits } from './refits';
import { seasonAmong } from './season-views';
import { TeamAccess } from './team-access';

export interface AttendanceTotals {
  practices: number;
  items: { playerId: string; present: number }[];
}

/** Who came. Any of the staff may say so, from any number of phones. */
@Injectable()
export class Attendance {
  constructor(
    private readonly store: AttendanceStore,
    private readonly seasons: SeasonStore,
    private readonly held: HeldPractices,
    private readonly refits: Refits,
    private readonly access: TeamAccess,
    private readonly clock: Clock,
  ) {}

  async mark(
    viewer: MemberViewer,
    { teamId, practiceId }: { teamId: string; practiceId: string },
    sent: SentMark[],
    write: Write | null,
  ): Promise<void> {
    await this.access.change(viewer, teamId, 'staff', write, async (team) => {
      const isOpenAgain = await this.held.record(team.id, practiceId, async () => {
        const stored = (await this.store.of([practiceId])).get(practiceId) ?? [];
        const marks = withSentMarks(stored, sent, team.players, this.clock.now());
        await this.store.save(practiceId, marks);
      });
      if (isOpenAgain) await this.refits.refitTeam(team, viewer);
    });
  }

  /** Of the practices that were not cancelled, and at which somebody was marked present. */
  async totals(viewer: MemberViewer, teamId: string, seasonId: string): Promise<AttendanceTotals> {
    const team = await this.access.get(viewer, teamId);
    const { practices } = seasonAmong(await this.seasons.ofTeam(team.id), seasonId);
    const marks = await this.store.of(practices.flatMap((it) => (it.isCancelled ? [] : it.id)));
    const turnouts = [...marks.values()].map(presentIn).filter((ids) => ids.length > 0);
    return {
      practices: turnouts.length,
      items: team.players.map(({ id }) => ({
        playerId: id,
        present: turnouts.filter((ids) => ids.includes(id)).length,
      })),
    };
  }
}
