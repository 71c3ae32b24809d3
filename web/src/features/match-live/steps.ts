// The match's history as the coach tapped it.
import type { Entry } from '@shared/match/state';
import type { Live } from './use-live';
import { entryWords } from './words';

/** One tap, which may have made several events. */
interface Step {
  ids: string[];
  period: number;
  seconds: number;
  words: string;
  canUndo: boolean;
  isOtherPhone: boolean;
}

/** The latest first. After kick-off, the line-up's taps are left out: the match was played on them. */
export function stepsOf({ state, match, nameOf }: Live): Step[] {
  const { device } = match.moment();
  const own = new Set(match.events.flatMap((it) => (it.device === device ? it.id : [])));
  const groups: [Entry, ...Entry[]][] = [];
  for (const entry of state.history) {
    const { tap } = entry;
    if (tap.period === 0 && state.period > 0) continue;
    // A visitor's typed list is in the log with no time, and was never tapped.
    if (tap.at === 0) continue;
    const last = groups.at(-1);
    const isSameTap = last?.[0].tap.at === tap.at && last[0].tap.device === tap.device;
    if (isSameTap && tap.type === 'pin' && last[0].tap.type === 'pin') last.push(entry);
    else groups.push([entry]);
  }
  return groups.reverse().map((entries) => {
    const ids = entries.flatMap((it) => it.ids);
    const { period, seconds } = entries[0].tap;
    const named = entries.findLast(({ tap }) => tap.type !== 'pin' || !tap.isHold);
    return {
      ...{ ids, period, seconds },
      words: entryWords(named ?? entries[0], match.format, nameOf),
      canUndo: entries.every((it) => it.canUndo),
      isOtherPhone: !ids.some((id) => own.has(id)),
    };
  });
}
