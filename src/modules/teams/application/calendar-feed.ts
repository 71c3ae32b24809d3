import { Injectable } from '@nestjs/common';
import { Clock } from '../../../kernel/clock';
import { AppError } from '../../../kernel/errors';
import { newSecret } from '../../../kernel/secrets';
import type { MemberViewer } from '../../../kernel/viewer';
import type { Write } from '../../../kernel/writes';
import { addDays, byStart, whenIn } from '../../../shared/season/dates';
import { Settings } from '../../settings';
import { CalendarStore, type TeamEvent } from '../domain/calendar';
import { type Practice, SeasonStore } from '../domain/season';
import { type Team, TeamStore } from '../domain/team';
import { feedFile } from './feed-file';
import { aimOf, titleOf } from './practice-words';
import { SeasonViews } from './season-views';
import { TeamAccess } from './team-access';
import { TeamEvents } from './team-events';

/** The longest season stays whole until its end. */
const DAYS_BACK = 300;
/** Anyone with the address can ask, so the work is bounded. Two daily seasons still fit. */
const MOST_EVENTS = 700;

export interface FeedAddress {
  url: string | null;
}

/** A team's calendar, for whoever has its secret address. */
@Injectable()
export class CalendarFeed {
  constructor(
    private readonly store: CalendarStore,
    private readonly teams: TeamStore,
    private readonly seasons: SeasonStore,
    private readonly views: SeasonViews,
    private readonly events: TeamEvents,
    private readonly access: TeamAccess,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  async address(viewer: MemberViewer, teamId: string): Promise<FeedAddress> {
    const token = await this.store.tokenOf((await this.access.get(viewer, teamId)).id);
    const { siteUrl } = await this.settings.get();
    // In the query, because the log has every request's path.
    return { url: token && `${siteUrl}/api/teams/calendar.ics?token=${token}` };
  }

  /** A team that has an address keeps it, so that asking again cuts nobody off. */
  async publish(viewer: MemberViewer, teamId: string, write: Write | null): Promise<FeedAddress> {
    await this.access.change(viewer, teamId, 'head-coach', write, ({ id }) =>
      this.store.addToken(id, newSecret()),
    );
    return this.address(viewer, teamId);
  }

  revoke(viewer: MemberViewer, teamId: string, write: Write | null): Promise<void> {
    return this.access.change(viewer, teamId, 'head-coach', write, ({ id }) =>
      this.store.removeToken(id),
    );
  }

  async read(token: string): Promise<string> {
    const teamId = await this.store.teamIdOf(token);
    const team = teamId && (await this.teams.find(teamId));
    if (!team) throw new AppError('not_found', 'This address no longer leads to a calendar.');
    const from = addDays(whenIn(team.timeZone, this.clock.now()).date, -DAYS_BACK);
    const earliest = <T extends Pick<TeamEvent, 'date' | 'time'>>(all: T[]): T[] =>
      all
        .filter(({ date }) => date >= from)
        .sort(byStart)
        .slice(0, MOST_EVENTS);
    const events = [...(await this.practicesOf(team, earliest)), ...(await this.events.of(team))];
    return feedFile(team, earliest(events));
  }

  private async practicesOf(
    team: Team,
    choose: (all: Practice[]) => Practice[],
  ): Promise<TeamEvent[]> {
    // Read first, so that a change in between can't give an old time the new number.
    const revisions = await this.store.revisionsOf(team.id);
    const seasons = await this.seasons.ofTeam(team.id);
    const chosen = new Set(choose(seasons.flatMap(({ practices }) => practices)));
    const events: TeamEvent[] = [];
    for (const season of seasons) {
      const practices = season.practices.filter((it) => chosen.has(it));
      if (practices.length === 0) continue;
      for (const view of await this.views.present(team, season, practices)) {
        const { id, date, time, minutes, isCancelled } = view;
        events.push({
          ...{ id, date, time, minutes, isCancelled },
          ...(revisions.get(id) ?? { revision: 0, updatedAt: season.createdAt }),
          // Its topic has moved on to the next practice.
          title: isCancelled ? 'Practice' : `Practice: ${titleOf(view)}`,
          description: isCancelled ? '' : `Week ${view.week}. ${aimOf(view, season.weeks)}`,
        });
      }
    }
    return events;
  }
}
