import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Clock } from '../../../kernel/clock';
import { AppError } from '../../../kernel/errors';
import type { MemberViewer } from '../../../kernel/viewer';
import type { Write } from '../../../kernel/writes';
import type { Rating } from '../../../shared/season/ratings';
import { Library, PracticeDrills } from '../../catalog';
import { TeamPlans } from '../../planning';
import { notAfter } from '../domain/attendance';
import { RatingStore, type StoredRating } from '../domain/rating';
import type { Team } from '../domain/team';
import { HeldPractices } from './held-practices';
import { Refits } from './refits';
import { SeasonPlanner } from './season-planner';
import { TeamAccess } from './team-access';

export interface SentRating {
  drillId: string;
  /** Null takes the coach's rating back. */
  rating: Rating | null;
  at: Date;
}

export interface BannedDrill {
  drillId: string;
  title: string;
}

type TitledRating = StoredRating & BannedDrill;

/** What a team's coaches say about its drills. The practices that are still to come follow it. */
@Injectable()
export class Ratings implements OnModuleInit {
  constructor(
    private readonly store: RatingStore,
    private readonly held: HeldPractices,
    private readonly refits: Refits,
    private readonly planner: SeasonPlanner,
    private readonly plans: TeamPlans,
    private readonly access: TeamAccess,
    private readonly drills: PracticeDrills,
    private readonly library: Library,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.planner.follow(async (teamId) =>
      (await this.ofTeam(teamId)).flatMap(({ practiceId, drillId, rating }) =>
        rating ? { practiceId: practiceId ?? '', drillId, rating } : [],
      ),
    );
  }

  /** A drill that was removed while the phone was offline is skipped, so that the rest arrive. */
  async rate(
    viewer: MemberViewer,
    { teamId, practiceId }: { teamId: string; practiceId: string },
    sent: SentRating[],
    write: Write | null,
  ): Promise<void> {
    await this.access.change(viewer, teamId, 'staff', write, async (team) => {
      await this.held.record(team.id, practiceId, async () => {
        const uids = await this.uidsOf(
          team,
          viewer,
          sent.map(({ drillId }) => drillId),
        );
        const existing = await this.library.hold([...uids.values()]);
        const source = { teamId: team.id, practiceId, userId: viewer.id };
        const now = this.clock.now();
        for (const { drillId, rating, at } of sent.toSorted((a, b) => +a.at - +b.at)) {
          const drillUid = uids.get(drillId);
          if (drillUid !== undefined && existing.has(drillUid))
            await this.store.save({ ...source, drillUid, rating, at: notAfter(now, at) });
        }
      });
      await this.refits.refitTeam(team, viewer);
    });
  }

  async banned(viewer: MemberViewer, teamId: string): Promise<{ items: BannedDrill[] }> {
    const team = await this.access.get(viewer, teamId);
    const bans = (await this.ofTeam(team.id)).filter(({ rating }) => rating === 'never-again');
    const known = await this.uidsOf(
      team,
      viewer,
      bans.map(({ drillId }) => drillId),
    );
    const drills = new Map(
      bans
        .filter(({ drillId }) => known.has(drillId))
        .map(({ drillId, title }) => [drillId, { drillId, title }]),
    );
    return { items: [...drills.values()].sort((a, b) => a.title.localeCompare(b.title, 'en')) };
  }

  async allowAgain(
    viewer: MemberViewer,
    teamId: string,
    drillId: string,
    write: Write | null,
  ): Promise<void> {
    await this.access.change(viewer, teamId, 'head-coach', write, async (team) => {
      const uid = (await this.uidsOf(team, viewer, [drillId])).get(drillId);
      if (uid === undefined) throw new AppError('not_found', 'Drill not found.');
      await this.store.allowAgain(team.id, uid, this.clock.now());
      await this.refits.refitTeam(team, viewer);
    });
  }

  /** The oldest first, of the drills that are still there. It checks no access. */
  async ofTeam(teamId: string): Promise<TitledRating[]> {
    const ratings = await this.store.ofTeam(teamId);
    if (ratings.length === 0) return [];
    const drills = await this.drills.titlesOf([...new Set(ratings.map((it) => it.drillUid))]);
    return ratings.flatMap((rating) => {
      const drill = drills.get(rating.drillUid);
      return drill ? { ...rating, drillId: drill.id, title: drill.title } : [];
    });
  }

  /** For the member's export. A drill that is gone has no id there. */
  async recordsOf(userId: string): Promise<object[]> {
    const ratings = (await this.store.byCoach(userId)).filter(({ rating }) => rating);
    const drills = await this.drills.titlesOf([...new Set(ratings.map((it) => it.drillUid))]);
    return ratings.map(({ teamId, practiceId, drillUid, rating, at }) => ({
      ...{ teamId, practiceId, rating, at },
      drillId: drills.get(drillUid)?.id ?? null,
    }));
  }

  /**
   * The drills that a coach may speak of in the team: the library's, those in its plans and, for the
   * head coach, their own. An assistant's own drill, swapped in at the field, is not the team's.
   */
  private async uidsOf(
    team: Team,
    viewer: MemberViewer,
    ids: string[],
  ): Promise<Map<string, number>> {
    const uids = await this.drills.uidsOf(ids, viewer.id === team.headCoachId ? [viewer.id] : []);
    if (ids.every((id) => uids.has(id))) return uids;
    const planned = await this.drills.titlesOf([...(await this.plans.ownDrillsIn(team.id)).keys()]);
    for (const [uid, { id }] of planned) if (ids.includes(id)) uids.set(id, uid);
    return uids;
  }
}
