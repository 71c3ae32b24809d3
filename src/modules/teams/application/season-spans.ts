import { Injectable } from '@nestjs/common';
import { lastDayOf } from '../../../shared/season/dates';
import { SeasonStore } from '../domain/season';

/** When a team's seasons run, for later modules. It checks no right. */
@Injectable()
export class SeasonSpans {
  constructor(private readonly store: SeasonStore) {}

  /** The latest start first. */
  async of(teamId: string): Promise<{ id: string; startsOn: string; endsOn: string }[]> {
    return (await this.store.ofTeam(teamId)).map(({ id, schedule, practices }) => ({
      id,
      startsOn: schedule.startsOn,
      endsOn: practices.at(-1)?.date ?? lastDayOf(schedule),
    }));
  }
}
