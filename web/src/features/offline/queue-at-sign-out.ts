import { askToConfirm } from '@/components/ask-to-confirm';
import { SHORT_WAIT_MS, withTimeLimit } from '@/lib/time-limit';
import { outboxOf } from './outbox';
import { sendQueuedWrites } from './queued-writes';
import { isUnsent } from './write-queue';

export { deleteOutboxesExcept } from './outbox';

/** Sends the member's queued writes, and asks about any that are left. False means: stay signed in. */
export async function sendWritesOrAsk(memberId: string): Promise<boolean> {
  await withTimeLimit(SHORT_WAIT_MS, sendQueuedWrites()).catch(() => undefined);
  const left = (await outboxOf(memberId).read()).filter(isUnsent);
  if (left.length === 0) return true;
  const labels = [...new Set(left.map(({ label }) => label))];
  return askToConfirm({
    title: 'Sign out and lose what is not sent?',
    description: `Signing out removes this from the device before it has reached the site: ${labels.join('; ')}.`,
    confirmLabel: 'Sign out anyway',
    destructive: true,
  });
}
