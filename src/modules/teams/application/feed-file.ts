import { MINUTE } from '../../../kernel/clock';
import { icalendar } from '../../../kernel/icalendar';
import { wallClock } from '../../../shared/format/wall-clock';
import { wallTimeOf } from '../../../shared/season/dates';
import type { TeamEvent } from '../domain/calendar';
import type { Team } from '../domain/team';

/** Each time is written in UTC, so it is right on both sides of a clock change in any program. */
export function feedFile(team: Team, events: TeamEvent[]): Promise<string> {
  const { instantOf } = wallClock(team.timeZone);
  return icalendar(
    { productId: '-//Drillbook//Team calendar//EN', calName: team.name },
    events.map((event) => {
      const start = instantOf(wallTimeOf(event)).getTime();
      const revisedAt = Math.max(event.updatedAt.getTime(), team.updatedAt.getTime());
      return {
        uid: event.id,
        // A change to the team's time zone moves every event.
        sequence: event.revision + team.version - 1,
        ...{ timestamp: revisedAt, lastModified: revisedAt },
        ...{ start, end: start + event.minutes * MINUTE },
        // Some programs show a cancelled event like any other.
        title: `${event.isCancelled ? 'Cancelled: ' : ''}${team.name} · ${event.title}`,
        description: event.description,
        status: event.isCancelled ? 'CANCELLED' : 'CONFIRMED',
      };
    }),
  );
}
