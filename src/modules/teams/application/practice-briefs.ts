import { Injectable } from '@nestjs/common';
import { Clock } from '../../../kernel/clock';
import { describeKit, isUsualItem, MAKESHIFT } from '../../../shared/planning/kit';
import { addDays, whenIn } from '../../../shared/season/dates';
import { type SharedPlanView, TeamPlans } from '../../planning';
import { CalendarStore, type StaffedPractice } from '../domain/calendar';
import { isReminderDue } from '../domain/morning';
import { roleIn } from '../domain/policy';
import { isPast } from '../domain/season';
import { TeamStore } from '../domain/team';
import { aimOf, titleOf } from './practice-words';
import { practiceAmong } from './practices';
import { Refits } from './refits';
import { SeasonViews } from './season-views';

/** What may be mailed about a practice. It has none of a coach's own words, which may name a child. */
export interface PracticeBrief {
  teamName: string;
  time: string;
  minutes: number;
  topic: string;
  aim: string;
  /** Such as "11 balls and 20 cones". Null for a practice without a plan. */
  kit: string | null;
  /** A coach's own drill has neither its id nor its title here. */
  drills: { id: string | null; title: string; minutes: number }[];
  /** Of its plan, or else of its team. */
  path: string;
}

/** An unusual item that only own drills list is in a coach's words, so it is not named. */
function kitOf({ kit, uncounted, blocks }: SharedPlanView): string {
  const isNamed = (item: string): boolean =>
    isUsualItem(item) ||
    item === MAKESHIFT ||
    blocks.some(({ drill, equipment }) => !drill?.own && item in equipment);
  const named = Object.entries(kit).filter(([item]) => isNamed(item));
  const words = describeKit(Object.fromEntries(named), uncounted);
  if (named.length === Object.keys(kit).length) return words;
  return words ? `${words}, plus the other kit in the plan` : 'the kit in the plan';
}

/** Today's practices, for the morning mail. */
@Injectable()
export class PracticeBriefs {
  constructor(
    private readonly calendars: CalendarStore,
    private readonly teams: TeamStore,
    private readonly refits: Refits,
    private readonly views: SeasonViews,
    private readonly plans: TeamPlans,
    private readonly clock: Clock,
  ) {}

  /** The practices of these members whose morning has come, and which have yet to begin. */
  async due(userIds: string[]): Promise<StaffedPractice[]> {
    const now = this.clock.now();
    const { date } = whenIn('UTC', now);
    const near = await this.calendars.practicesOf(userIds, addDays(date, -1), addDays(date, 1));
    return near.filter((practice) => isReminderDue(practice, whenIn(practice.timeZone, now)));
  }

  /** Null unless the member is on the staff, and the practice is still to come today. */
  async today(
    userId: string,
    { teamId, practiceId }: { teamId?: string; practiceId?: string },
  ): Promise<PracticeBrief | null> {
    const team = teamId && (await this.teams.find(teamId));
    if (!team || !roleIn(team, userId)) return null;
    const found = practiceAmong(await this.refits.seasonsOf(team), ({ id }) => id === practiceId);
    if (!found) return null;
    const { season, practice } = found;
    const now = whenIn(team.timeZone, this.clock.now());
    const [view] = await this.views.present(team, season, [practice]);
    if (!view || view.isCancelled || view.date !== now.date || isPast(practice, now)) return null;
    const plan = view.planId ? await this.plans.publicView(view.planId) : null;
    return {
      teamName: team.name,
      time: view.time,
      minutes: view.minutes,
      topic: titleOf(view),
      aim: aimOf(view, season.weeks),
      kit: plan && kitOf(plan),
      drills: (plan?.blocks ?? []).flatMap(({ drill, minutes }) => {
        if (drill?.own) return { id: null, title: 'A coach’s own drill', minutes };
        return drill ? { id: drill.id, title: drill.title, minutes } : [];
      }),
      path: plan ? `/plans/${view.planId}` : `/teams/${team.id}`,
    };
  }
}
