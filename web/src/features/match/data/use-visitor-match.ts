// A visitor's match is on the device alone. Nothing here makes a request.
import { useMemo, useSyncExternalStore } from 'react';
import type { MatchEvent } from '@shared/match/events';
import { formatForAge, type MatchFormat } from '@shared/match/format';
import { eventsFor } from '@shared/match/taps';
import { playerLabels } from '@shared/season/player-labels';
import { readRoster } from '@shared/season/roster-text';
import { TEAM_LIMITS, type Player } from '@shared/season/team';
import { VISITOR_MATCH_KEY } from '@/features/offline/device';
import { readStored, writeStored } from '@/lib/browser-storage';
import { momentWith, namesOf, type MatchAtHand } from './match-at-hand';

interface Draft {
  /** As typed. */
  names: string;
  format: MatchFormat;
  events: MatchEvent[];
}

export interface VisitorMatch extends MatchAtHand {
  names: string;
  change: (change: Partial<Draft>) => void;
}

/** It holds children's names, so it does not wait for ever. */
const KEPT_MS = 30 * 86_400_000;
const EMPTY: Draft = { names: '', format: formatForAge(9), events: [] };

function readDraft(): Draft {
  const stored = readStored(VISITOR_MATCH_KEY) as (Draft & { until: number }) | null;
  if (stored && stored.until > Date.now()) return stored;
  writeStored(VISITOR_MATCH_KEY, null);
  return EMPTY;
}

// In memory too, for a browser that stores nothing.
let draft: Draft | undefined;
const listeners = new Set<() => void>();
const current = (): Draft => (draft ??= readDraft());

function show(next: Draft): void {
  draft = next;
  for (const listener of listeners) listener();
}

function change(changed: Partial<Draft>): void {
  const next = { ...current(), ...changed };
  const stored = { ...next, version: 1, until: Date.now() + KEPT_MS };
  writeStored(VISITOR_MATCH_KEY, next.names === '' ? null : stored);
  show(next);
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

window.addEventListener('storage', ({ key }) => {
  if (key === VISITOR_MATCH_KEY) show(readDraft());
});

/** A child's id comes from the name, so their pins stay while other names are typed. */
export const visitorId = (label = ''): string => `name:${label}`;

function rosterIn(names: string): Player[] {
  const listed = readRoster(names)
    .slice(0, TEAM_LIMITS.players.max)
    .map((player, at) => ({ ...player, id: String(at) }));
  const labels = playerLabels(listed);
  return listed.map((player) => ({ ...player, id: visitorId(labels.get(player.id)) }));
}

/** Everyone on the list is there, until a tap says otherwise. */
function logOf(roster: Player[], events: MatchEvent[]): MatchEvent[] {
  const stamp = { device: 'list', at: 0, period: 0, seconds: 0 };
  const listed = roster.map(({ id }, order): MatchEvent => ({
    ...stamp,
    type: 'here',
    id,
    playerId: id,
    order,
  }));
  return [...listed, ...events];
}

export function useVisitorMatch(): VisitorMatch {
  const shown = useSyncExternalStore(subscribe, current);
  return useMemo(() => {
    const { names, format } = shown;
    const roster = rosterIn(names);
    return {
      ...{ names, format, roster, change },
      events: logOf(roster, shown.events),
      earlier: {},
      nameOf: namesOf(roster),
      moment: () => momentWith(0),
      record(...actions) {
        const { events } = current();
        const log = { format: current().format, events: logOf(roster, events) };
        change({ events: [...events, ...eventsFor(log, actions, momentWith(0))] });
      },
    };
  }, [shown]);
}
