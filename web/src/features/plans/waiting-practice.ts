import { readStored, writeStored } from '@/lib/browser-storage';

const KEY = 'drillbook.waiting-practice';
const KEPT_MS = 24 * 3_600_000;

/** Notes the address that saves a practice, so that it outlasts the trip to the payment page. */
export function rememberWaitingPractice(path: string): void {
  writeStored(KEY, { path, until: Date.now() + KEPT_MS });
}

export function recallWaitingPractice(): string | null {
  const { path, until } = (readStored(KEY) ?? {}) as Record<string, unknown>;
  return typeof path === 'string' && path.startsWith('/plan?') && Number(until) > Date.now()
    ? path
    : null;
}

export function forgetWaitingPractice(): void {
  writeStored(KEY, null);
}
