// The first script of every page runs this, so it has to stay tiny.
import { LONGEST_ORIGIN_VALUE, type Origin, ORIGIN_FIELDS } from '@shared/growth/origin';
import { readStored, writeStored } from './browser-storage';

const KEY = 'drillbook_origin';
const KEPT_MS = 30 * 24 * 3_600_000;

/** Nothing in a link's tags may make a sign-up fail. */
function sendable(value: unknown): string {
  const text = typeof value === 'string' ? value : '';
  return text.slice(0, LONGEST_ORIGIN_VALUE).replace(/[\p{Cc}\p{Cs}]/gu, '');
}

export function recallOrigin(): Origin | undefined {
  const stored = (readStored(KEY) ?? {}) as Record<string, unknown>;
  if (!(Number(stored.until) > Date.now())) return undefined;
  return Object.fromEntries(ORIGIN_FIELDS.map((it) => [it, sendable(stored[it])])) as Origin;
}

/** Keeps the first visit's origin in this browser alone, until a sign-up sends it. */
export function noteOrigin(): void {
  if (recallOrigin()) return;
  const query = new URLSearchParams(location.search);
  const referrer = document.referrer && new URL(document.referrer).hostname;
  writeStored(KEY, {
    // utmSource is utm_source.
    ...Object.fromEntries(
      ORIGIN_FIELDS.map((it) => [it, sendable(query.get(`utm_${it.slice(3).toLowerCase()}`))]),
    ),
    referrer: referrer === location.hostname ? '' : referrer,
    // The address of a team, a plan or an own drill holds its id.
    firstPage: /\/my_|-[\da-f]{12}/.test(location.pathname) ? '' : location.pathname,
    until: Date.now() + KEPT_MS,
  });
}

export function forgetOrigin(): void {
  writeStored(KEY, null);
}
