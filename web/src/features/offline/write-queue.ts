// The rules of the offline queue. queued-writes.ts gives it the browser's storage and network.
import { ApiError } from '@/api/client';
import { isOutcomeUnknown } from '@/api/write-ids';

export interface Write {
  method: 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  path: string;
  body?: unknown;
  /** Names it if the server refuses it, as in "Attendance for Tue, Mar 3". */
  label: string;
  /** The first part of the keys of the queries that it changes. */
  changes: string;
}

/** As it is stored. Later releases must read it, so a new field has to be optional. */
export interface QueuedWrite extends Write {
  /** Its `Idempotency-Key`. */
  id: string;
  /** When the server's answer came. */
  sentAt?: number;
  /** Why the server refused it. It stays only until the member has been told. */
  refusal?: string;
}

export interface Outbox {
  /** Oldest first. */
  read(): Promise<QueuedWrite[]>;
  /** In one step, since other tabs change the list too. */
  change(how: (writes: QueuedWrite[]) => QueuedWrite[]): Promise<void>;
}

/** The device's copy of the server's answer may be from before a write, until it is next online. */
const SENT_KEPT_FOR_MS = 7 * 86_400_000;

export function isUnsent({ sentAt, refusal }: QueuedWrite): boolean {
  return sentAt === undefined && refusal === undefined;
}

/** The writes that may be missing from an answer that was asked for at this time. */
export function missingFrom(askedAt: number, writes: QueuedWrite[]): QueuedWrite[] {
  return writes.filter((write) => isUnsent(write) || (write.sentAt ?? -Infinity) >= askedAt);
}

/** An error page from a proxy has the code "unavailable", and says nothing about the write. */
function canNeverSucceed(error: unknown): error is ApiError {
  if (!(error instanceof ApiError)) return false;
  return !isOutcomeUnknown(error.problem.status) && error.problem.code !== 'unavailable';
}

/**
 * Sends the unsent writes in order, and returns those that were answered. It stops at the first that
 * gets no answer, so that no write overtakes another.
 */
export async function sendInOrder(
  outbox: Outbox,
  send: (write: QueuedWrite) => Promise<unknown>,
): Promise<QueuedWrite[]> {
  const answered: QueuedWrite[] = [];
  for (;;) {
    const next = (await outbox.read()).find(isUnsent);
    if (!next) return answered;
    let outcome: Pick<QueuedWrite, 'sentAt' | 'refusal'>;
    try {
      await send(next);
      outcome = { sentAt: Date.now() };
    } catch (error) {
      if (!canNeverSucceed(error)) return answered;
      outcome = { refusal: error.message };
    }
    await outbox.change((writes) =>
      writes
        .filter(({ sentAt = Infinity }) => sentAt > Date.now() - SENT_KEPT_FOR_MS)
        .map((write) => (write.id === next.id ? { ...write, ...outcome } : write)),
    );
    answered.push(next);
  }
}
