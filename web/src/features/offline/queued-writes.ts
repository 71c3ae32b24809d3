// The one offline queue. A write is stored before it is sent, and takes effect once however often
// it is sent. docs/field-mode.md describes it.
import { useQuery } from '@tanstack/react-query';
import { newWriteId } from '@shared/input/write-id';
import { toApiError } from '@/api/client';
import { queryClient } from '@/api/query-client';
import { sessionQuery } from '@/api/session';
import { asWrite } from '@/api/write-ids';
import { withTimeLimit } from '@/lib/time-limit';
import { FETCH_MS } from './connection';
import { currentMemberId, useCurrentMemberId } from './current-member';
import { deleteOutboxesExcept, outboxOf, QUEUE_KEY } from './outbox';
import { isUnsent, sendInOrder, type QueuedWrite, type Write } from './write-queue';

const RETRY_MS = 20_000;
/** So that a row of taps is followed by one refresh of the page's data. */
const GATHER_MS = 500;
const NONE: QueuedWrite[] = [];

let timer: ReturnType<typeof setTimeout> | undefined;
let sending: Promise<unknown> = Promise.resolve();

async function request(memberId: string, { id, method, path, body }: QueuedWrite): Promise<void> {
  // The cookies would make it somebody else's write.
  if (currentMemberId() !== memberId) throw new Error('Its member is no longer signed in.');
  const headers = { ...asWrite(id).headers, 'Content-Type': 'application/json' };
  const response = await fetch(new Request(path, { method, headers, body: JSON.stringify(body) }));
  if (response.ok) return;
  if (response.status === 401) void queryClient.invalidateQueries(sessionQuery);
  throw toApiError(response.status, await response.json().catch(() => null));
}

/** Without HTTPS a browser has no locks. Two tabs may then send one write, which its id allows. */
async function inOneTab<T>(work: () => Promise<T>): Promise<T> {
  return 'locks' in navigator ? navigator.locks.request('drillbook-queue', work) : work();
}

function sendAfter(milliseconds: number): void {
  clearTimeout(timer);
  timer = setTimeout(() => void sendQueuedWrites(), milliseconds);
}

async function sendAll(): Promise<void> {
  const memberId = currentMemberId();
  if (!memberId) return;
  const outbox = outboxOf(memberId);
  const answered = await inOneTab(() =>
    sendInOrder(outbox, (write) => withTimeLimit(FETCH_MS, request(memberId, write))),
  );
  for (const key of new Set(answered.map(({ changes }) => changes)))
    void queryClient.invalidateQueries({ queryKey: [key] });
  // Another tab may have sent them.
  if (answered.length === 0) void queryClient.invalidateQueries({ queryKey: QUEUE_KEY });
  if ((await outbox.read()).some(isUnsent)) sendAfter(RETRY_MS);
}

/** Resolves once all are sent, or one of them could not be. */
export async function sendQueuedWrites(): Promise<void> {
  sending = sending.then(sendAll).catch(() => sendAfter(RETRY_MS));
  await sending;
}

/** Resolves once the write is stored. It is sent as soon as it can be. */
export async function queueWrite(write: Write): Promise<void> {
  const memberId = currentMemberId();
  if (!memberId) throw new Error('Your sign-in has ended. Please sign in again.');
  const queued = { ...write, id: newWriteId() };
  await outboxOf(memberId).change((writes) => [...writes, queued]);
  sendAfter(GATHER_MS);
}

/** Call when the server has said who is signed in. Anybody else's writes can never be sent. */
export async function resumeQueueFor(memberId: string): Promise<void> {
  await deleteOutboxesExcept(memberId);
  await sendQueuedWrites();
}

/** Removes the matching writes from the device, whether or not they were sent. */
export async function forgetWrites(matches: (write: QueuedWrite) => boolean): Promise<void> {
  const memberId = currentMemberId();
  if (!memberId) return;
  const outbox = outboxOf(memberId);
  if ((await outbox.read()).some(matches))
    await outbox.change((writes) => writes.filter((it) => !matches(it)));
}

/** The member's writes, oldest first. `missingFrom` picks those to show on top of an answer. */
export function useQueuedWrites(): { writes: QueuedWrite[]; isPending: boolean } {
  const memberId = useCurrentMemberId();
  const { data = NONE, isPending } = useQuery({
    queryKey: [...QUEUE_KEY, memberId],
    queryFn: () => (memberId ? outboxOf(memberId).read() : NONE),
    staleTime: 0,
  });
  return { writes: data, isPending };
}

window.addEventListener('online', () => void sendQueuedWrites());
// A phone stops the timers of a page that is out of sight.
document.addEventListener('visibilitychange', () => void sendQueuedWrites());
