import { Injectable } from '@nestjs/common';
import { Clock } from '../../../kernel/clock';
import { AppError } from '../../../kernel/errors';
import type { MemberViewer } from '../../../kernel/viewer';
import { wallClock } from '../../../shared/format/wall-clock';
import { mapPlayerIds, type MatchEvent } from '../../../shared/match/events';
import type { MatchFormat } from '../../../shared/match/format';
import { type MatchSummary, resultOf } from '../../../shared/match/match';
import { matchState } from '../../../shared/match/state';
import { matchesOfSeason, type SeasonSpan } from '../../../shared/match/totals';
import { addDays, wallTimeOf, whenIn } from '../../../shared/season/dates';
import type { StaffRole } from '../../../shared/season/team';
import { SeasonSpans, type Team, TeamAccess } from '../../teams';
import { aliasOf, resolverFor } from '../domain/aliases';
import { type Match, MatchStore, usualFormat } from '../domain/match';

const DAYS_AHEAD = 14;
/** Of one team. It bounds the answer, and a tournament still fits. */
const MOST_LOGS = 20;

export interface MatchAddress {
  teamId: string;
  matchId: string;
}

export type ListedMatch = MatchSummary & { teamId: string; startsAt: Date };
export type MatchWithLog = ListedMatch & { events: MatchEvent[] };
type OpenMatch = MatchWithLog & { serverTime: number };

export interface TeamMatches {
  team: Pick<Team, 'id' | 'name' | 'age' | 'timeZone' | 'players'> & { role: StaffRole };
  format: MatchFormat;
  seasons: SeasonSpan[];
  matches: ListedMatch[];
}

export type UpcomingMatches = TeamMatches & { near: MatchWithLog[] };

export const matchNotFound = (): AppError => new AppError('not_found', 'Match not found.');

@Injectable()
export class MatchViews {
  constructor(
    private readonly store: MatchStore,
    private readonly access: TeamAccess,
    private readonly seasons: SeasonSpans,
    private readonly clock: Clock,
  ) {}

  async open(viewer: MemberViewer, { teamId, matchId }: MatchAddress): Promise<OpenMatch> {
    const team = await this.access.get(viewer, teamId);
    const match = await this.withLog(team, await this.find(team, matchId));
    return { ...match, serverTime: this.clock.now().getTime() };
  }

  async list(viewer: MemberViewer, teamId: string): Promise<TeamMatches> {
    const team = await this.access.get(viewer, teamId);
    const all = await this.store.ofTeam(team.id);
    return this.present(viewer, team, all, () => all);
  }

  /** All that a phone needs to make and run its teams' next matches without signal. */
  async upcoming(viewer: MemberViewer): Promise<{ items: UpcomingMatches[]; serverTime: number }> {
    const items: UpcomingMatches[] = [];
    for (const team of await this.access.all(viewer)) {
      const all = await this.store.ofTeam(team.id);
      const today = whenIn(team.timeZone, this.clock.now()).date;
      const [from, to] = [addDays(today, -1), addDays(today, DAYS_AHEAD)];
      const next = all.find((it) => !it.isCancelled && it.date >= today);
      const chosen = all
        .filter((it) => it === next || (it.date >= from && it.date <= to))
        .slice(0, MOST_LOGS);
      const near: MatchWithLog[] = [];
      for (const match of chosen) near.push(await this.withLog(team, match));
      const view = await this.present(viewer, team, all, (seasons) => {
        const dates = new Set([today, ...chosen.map(({ date }) => date)]);
        const counted = new Set(
          [...dates].flatMap((date) => matchesOfSeason(date, { matches: all, seasons })),
        );
        return all.filter((it) => counted.has(it));
      });
      items.push({ ...view, near });
    }
    return { items, serverTime: this.clock.now().getTime() };
  }

  async find(team: Team, matchId: string): Promise<Match> {
    const match = await this.store.find(matchId);
    if (match?.teamId !== team.id) throw matchNotFound();
    return match;
  }

  async withLog(team: Team, match: Match): Promise<MatchWithLog> {
    const stored = await this.store.eventsOf(match.id);
    const resolve = resolverFor(match.id, team.players);
    return {
      ...this.listed(team, match, stored, wallClock(team.timeZone).instantOf),
      events: stored.map((event) => mapPlayerIds(event, resolve)),
    };
  }

  private async present(
    viewer: MemberViewer,
    team: Team,
    all: Match[],
    choose: (seasons: SeasonSpan[]) => Match[],
  ): Promise<TeamMatches> {
    const { id, name, age, timeZone, players, headCoachId } = team;
    const seasons = await this.seasons.of(id);
    const { instantOf } = wallClock(timeZone);
    const chosen = choose(seasons);
    const running = chosen.filter((it) => it.isRunning(this.clock.now()));
    const logs = new Map<Match, MatchEvent[]>();
    for (const match of running.slice(0, MOST_LOGS))
      logs.set(match, await this.store.eventsOf(match.id));
    const role = headCoachId === viewer.id ? 'head-coach' : 'assistant';
    return {
      team: { id, name, age, timeZone, players, role },
      format: usualFormat(age, all),
      seasons,
      matches: chosen.map((match) => this.listed(team, match, logs.get(match), instantOf)),
    };
  }

  /** A running match needs its log. A child who has left the team is in no result. */
  private listed(
    team: Team,
    match: Match,
    events: MatchEvent[] | undefined,
    instantOf: (time: string) => Date,
  ): ListedMatch {
    const { id, teamId, date, time, opponent, format, isCancelled } = match;
    const now = this.clock.now();
    const result =
      events && match.isRunning(now)
        ? resultOf(matchState({ format, events }, { now: now.getTime() }))
        : match.result;
    const played = new Map(result.players.map((it) => [it.playerId, it]));
    const players = (played.size > 0 ? team.players : []).flatMap((player) => {
      const record = played.get(aliasOf(id, player.id));
      return record ? { ...record, playerId: player.id } : [];
    });
    return {
      ...{ id, teamId, date, time, opponent, format, isCancelled },
      startsAt: instantOf(wallTimeOf(match)),
      result: { ...result, players },
    };
  }
}
