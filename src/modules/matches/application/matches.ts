import { Injectable } from '@nestjs/common';
import { givenFields } from '../../../kernel/changes';
import { Clock } from '../../../kernel/clock';
import { AppError, invalidField } from '../../../kernel/errors';
import type { MemberViewer } from '../../../kernel/viewer';
import type { Write } from '../../../kernel/writes';
import { grouped } from '../../../shared/format/count-of';
import { mapPlayerIds, type MatchEvent } from '../../../shared/match/events';
import { formatError } from '../../../shared/match/format';
import { MATCH_LIMITS, type MatchDetails } from '../../../shared/match/match';
import { type Team, TeamAccess } from '../../teams';
import { aliasOf } from '../domain/aliases';
import { Match, MatchStore, usualFormat } from '../domain/match';
import { type MatchAddress, matchNotFound, MatchViews } from './match-views';

/** A detail that is absent is left as it is. */
export type MatchInput = Partial<MatchDetails> & Pick<MatchDetails, 'date'>;

const USUAL_TIME = '10:00';

/** Any of the staff may make and run a match, from any number of phones. */
@Injectable()
export class Matches {
  constructor(
    private readonly store: MatchStore,
    private readonly views: MatchViews,
    private readonly access: TeamAccess,
    private readonly clock: Clock,
  ) {}

  /** Makes the match, or changes it. */
  async put(
    viewer: MemberViewer,
    { teamId, matchId }: MatchAddress,
    input: MatchInput,
    write: Write | null,
  ): Promise<void> {
    const fault = input.format && formatError(input.format);
    if (fault) throw invalidField(`format.${fault.field}`, fault.message);
    const given = { ...givenFields(input), ...(input.format && { format: { ...input.format } }) };
    await this.access.change(viewer, teamId, 'staff', write, async (team) => {
      const match = await this.store.find(matchId);
      if (!match) return this.create(team, matchId, { ...given, date: input.date });
      if (match.teamId !== team.id) throw matchNotFound();
      if (!match.revise(given, this.clock.now())) return;
      match.settle(await this.store.eventsOf(match.id));
      await this.store.save(match);
    });
  }

  /** An event that the log already has is skipped, so a phone may send all that it knows. */
  async record(
    viewer: MemberViewer,
    { teamId, matchId }: MatchAddress,
    sent: MatchEvent[],
    write: Write | null,
  ): Promise<void> {
    await this.access.change(viewer, teamId, 'staff', write, async (team) => {
      const match = await this.views.find(team, matchId);
      const stored = await this.store.eventsOf(match.id);
      const log = new Map(stored.map((event) => [event.id, event]));
      for (const event of sent)
        if (!log.has(event.id))
          log.set(
            event.id,
            mapPlayerIds(event, (id) => aliasOf(match.id, id)),
          );
      if (log.size === stored.length) return;
      if (log.size > MATCH_LIMITS.events) {
        const message = `A match can record ${grouped(MATCH_LIMITS.events)} taps. Add another match to go on.`;
        throw new AppError('match_log_full', message);
      }
      const events = [...log.values()];
      await this.store.addEvents(match.id, events.slice(stored.length));
      match.settle(events);
      await this.store.save(match);
    });
  }

  async delete(
    viewer: MemberViewer,
    { teamId, matchId }: MatchAddress,
    write: Write | null,
  ): Promise<void> {
    await this.access.change(viewer, teamId, 'head-coach', write, async (team) =>
      this.store.delete((await this.views.find(team, matchId)).id),
    );
  }

  private async create(team: Team, id: string, input: MatchInput): Promise<void> {
    const others = await this.store.ofTeam(team.id);
    if (others.length >= MATCH_LIMITS.matches) {
      const message = `A team can have ${MATCH_LIMITS.matches} matches. Delete an old one to add another.`;
      throw new AppError('too_many_matches', message);
    }
    const usual = { time: USUAL_TIME, opponent: '', isCancelled: false };
    const details = { ...usual, format: usualFormat(team.age, others), ...input };
    await this.store.save(new Match(id, team.id, details, this.clock.now()));
  }
}
