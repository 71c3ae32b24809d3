// Pages read the choice from the browser, so it needs no network. For a member, the browser's copy
// follows their account.
import { createContext, use, useSyncExternalStore } from 'react';
import { DEFAULT_UNITS, type Units, UNITS, unitsForLocale } from '@shared/format/units';
import { api, unwrap } from '@/api/client';
import { queryClient } from '@/api/query-client';
import { sessionQuery, setUser, type User } from '@/api/session';
import { readStored, writeStored } from '@/lib/browser-storage';

const KEY = 'drillbook_units';

interface Choice {
  units: Units;
  /** Null for a guest's. */
  memberId: string | null;
  /** The server doesn't have it yet. */
  unsent: boolean;
}

function readChoice(): Choice | null {
  const stored = readStored(KEY) as Choice | null;
  return stored && UNITS.includes(stored.units) ? stored : null;
}

/** Also holds the choice for this visit where the browser denies storage. */
let choice = readChoice();
let localeUnits: Units | undefined;
let isSending = false;
const listeners = new Set<() => void>();

function show(next: Choice | null): void {
  choice = next;
  for (const listener of listeners) listener();
}

function keep(next: Choice | null): void {
  writeStored(KEY, next);
  show(next);
}

function signedInUser(): User | null {
  return queryClient.getQueryData(sessionQuery.queryKey)?.user ?? null;
}

async function send(units: Units): Promise<void> {
  if (isSending) return;
  isSending = true;
  // After a failure the choice stays unsent, and goes out when the session is next read.
  const saved = await unwrap(api.PUT('/api/account/units', { body: { units } })).catch(() => null);
  isSending = false;
  if (saved && saved.id === signedInUser()?.id) setUser(saved);
}

/** The account wins, unless it lacks a choice made here. A guest's counts if it has none at all. */
function reconcile(): void {
  const user = signedInUser();
  if (!user) return;
  const isTheirs = choice?.memberId === user.id || (choice?.memberId === null && !user.units);
  if (choice?.unsent && isTheirs && (isSending || choice.units !== user.units))
    void send(choice.units);
  else keep(user.units && { units: user.units, memberId: user.id, unsent: false });
}

/** Call once, before the session can arrive. */
export function syncUnitsWithAccount(): void {
  const cache = queryClient.getQueryCache();
  cache.subscribe((event) => {
    if (event.type !== 'updated' || event.action.type !== 'success') return;
    if (event.query === cache.find(sessionQuery)) reconcile();
  });
  window.addEventListener('online', reconcile);
  window.addEventListener('storage', ({ key }) => key === KEY && show(readChoice()));
}

/** Keeps to the region that the server took the reader to be in, so that its page doesn't change. */
export function assumeRegionUnits(units: Units): void {
  localeUnits = units;
}

/** The reader's choice, or else the units of their region. */
export function chosenUnits(): Units {
  return choice?.units ?? (localeUnits ??= unitsForLocale(navigator.language));
}

function chooseUnits(units: Units): void {
  // Offline there is no session to ask, and the member is the one who was last here.
  const session = queryClient.getQueryData(sessionQuery.queryKey);
  const memberId = (session ? session.user?.id : choice?.memberId) ?? null;
  keep({ units, memberId, unsent: true });
  reconcile();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** What the server took the reader's units to be, which holds until the page is hydrated. */
export const ServerUnits = createContext<Units>(DEFAULT_UNITS);

export function useUnits(): { units: Units; setUnits: (units: Units) => void } {
  const onServer = use(ServerUnits);
  return {
    units: useSyncExternalStore(subscribe, chosenUnits, () => onServer),
    setUnits: chooseUnits,
  };
}
