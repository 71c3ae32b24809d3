import { newId, type Action } from '@shared/match/events';
import type { MatchToPlan } from '@shared/match/next';
import type { Moment } from '@shared/match/state';
import { playerLabels } from '@shared/season/player-labels';
import type { Player } from '@shared/season/team';
import { readStored, writeStored } from '@/lib/browser-storage';
import type { NameOf } from '../words';

/** All that it takes to plan and run a match, whether it is a team's or a visitor's. */
export interface MatchAtHand extends MatchToPlan {
  roster: readonly Player[];
  nameOf: NameOf;
  /** For `matchState`. */
  moment: () => Required<Moment>;
  /** Adds what the coach has just tapped to the log. */
  record: (...actions: Action[]) => void;
}

const DEVICE_KEY = 'drillbook_match_device';
let device: string | undefined;

export function momentWith(clockLag: number): Required<Moment> {
  if (device === undefined) {
    const stored = readStored(DEVICE_KEY);
    device = typeof stored === 'string' ? stored : newId();
    writeStored(DEVICE_KEY, device);
  }
  return { now: Date.now() + clockLag, device };
}

export function namesOf(roster: readonly Player[]): NameOf {
  const labels = playerLabels(roster);
  return (id) => labels.get(id) ?? 'Former player';
}
