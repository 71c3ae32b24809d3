import { type Action, type MatchEvent, newId } from '../../src/shared/match/events';
import type { MatchFormat } from '../../src/shared/match/format';
import { planMatch } from '../../src/shared/match/next';
import { matchState } from '../../src/shared/match/state';
import { eventsFor } from '../../src/shared/match/taps';

/** On the first Saturday of `SCHEDULE`. */
export const MATCH = { date: '2040-03-10', time: '09:00', opponent: 'Hawks' };
export const KICK_OFF = Date.parse('2040-03-10T09:00Z');

export async function saveMatch(client, team, { id = newId(), ...fields } = {}) {
  const path = `/api/teams/${team.id}/matches/${id}`;
  return (
    await client
      .put(path)
      .send({ ...MATCH, ...fields })
      .expect(200)
  ).body;
}

export async function sendEvents(client, match, events) {
  const path = `/api/teams/${match.teamId}/matches/${match.id}/events`;
  return (await client.post(path).send({ events }).expect(200)).body;
}

/** A coach's phone without signal. Times are real seconds after `KICK_OFF`; its clock is `skew` seconds fast. */
export function phone(format: MatchFormat, roster: { id: string }[], skew = 0) {
  const device = newId();
  const moment = (time: number) => ({ device, now: KICK_OFF + (time + skew) * 1000 });
  const it = {
    format,
    events: [] as MatchEvent[],
    state: (time: number) => matchState(it, moment(time)),
    plan: (time: number) => planMatch({ ...it, roster, earlier: {} }, it.state(time)),
    tap(time: number, ...actions: Action[]) {
      const added = eventsFor(it, actions, moment(time));
      it.events.push(...added);
      return added;
    },
    confirm: (time: number) => it.tap(time, it.plan(time).next.action),
    /** The latest entry of a type. */
    undo(time: number, type: Action['type']) {
      const { ids } = it.state(time).history.findLast(({ tap }) => tap.type === type);
      return it.tap(time, { type: 'undo', undoes: ids });
    },
    /** Ten minutes before kick-off, these are there and will keep. */
    gather: (players = roster) =>
      it.tap(
        -600,
        ...players.flatMap(({ id: playerId }): Action[] => [
          { type: 'here', playerId },
          { type: 'keeps', playerId, canKeep: true },
        ]),
      ),
    /** Confirms all that is left, each `late` seconds after it is due. Breaks take five minutes. */
    playOut(from: number, late = 0) {
      let time = from;
      for (let next = it.plan(time).next; next; next = it.plan(time).next) {
        const { phase, seconds } = it.state(time);
        const wait = next.action.type === 'change' ? late : 0;
        if (phase === 'break') time += 300;
        else if (phase !== 'before') time += Math.max(0, next.dueSeconds + wait - seconds);
        it.confirm(time);
      }
      return time;
    },
    hear: (other: { events: MatchEvent[] }) => void it.events.push(...other.events),
  };
  return it;
}
