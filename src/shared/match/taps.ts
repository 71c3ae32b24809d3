import { type Action, type MatchEvent, newId, type Side } from './events';
import { longestPeriod } from './periods';
import { isInPlay, type MatchLog, matchState, type Moment } from './state';
import { happeningsIn } from './twins';

/**
 * The events to add to the log for what a coach has just tapped. Give it the log with the phone's unsent
 * events. A kick-off while a period is on makes none, so a double tap can't skip a period.
 */
export function eventsFor(
  { format, events }: MatchLog,
  actions: readonly Action[],
  moment: Required<Moment>,
): MatchEvent[] {
  const at = Math.round(moment.now);
  const log = [...events];
  for (const action of actions) {
    const state = matchState({ format, events: log }, moment);
    const isStart = action.type === 'start';
    if (isStart && (isInPlay(state) || state.phase === 'over')) continue;
    const event: MatchEvent = {
      ...action,
      ...(action.type === 'clock' && {
        to: Math.floor(Math.min(Math.max(0, action.to), longestPeriod(format))),
      }),
      id: newId(),
      device: moment.device,
      at,
      order: log.reduce((least, { order }) => Math.max(least, order + 1), at),
      period: state.period + Number(isStart),
      seconds: isStart ? 0 : state.seconds,
    };
    log.push(isAnother(event, log) ? { ...event, isAnother: true } : event);
  }
  return log.slice(events.length);
}

/**
 * Whether the tap would be taken for the twin of one that the phone already has, and is not. A goal or
 * a change that has just arrived may well be tapped again by a coach who was watching the game.
 */
function isAnother(event: MatchEvent, log: MatchEvent[]): boolean {
  const own = happeningsIn([...log, event]).find(({ taps }) =>
    taps.some(({ id }) => id === event.id),
  );
  if (!own || own.taps.length === 1) return false;
  return own.isUndone || (event.type !== 'goal' && event.type !== 'change');
}

/** Whether a tap now would count as the goal that the other coach has just added. */
export function isGoalKnown(log: MatchLog, side: Side, moment: Required<Moment>): boolean {
  const added = eventsFor(log, [{ type: 'goal', side }], moment);
  return happeningsIn([...log.events, ...added]).some(
    ({ taps }) => taps.length > 1 && taps.some(({ id }) => id === added[0]?.id),
  );
}
