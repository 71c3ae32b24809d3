import { useEffect } from 'react';
import { toast } from 'sonner';
import { forgetWrites, useQueuedWrites } from './queued-writes';

/** Tells the member of each queued write that the server refused. Field mode shows no toasts. */
export function useReportRefusals(): void {
  const { writes } = useQueuedWrites();
  useEffect(() => {
    const refused = writes.filter(({ refusal }) => refusal !== undefined);
    if (refused.length === 0) return;
    for (const { label, refusal } of refused) {
      const shown = { id: label, description: refusal, duration: Infinity, closeButton: true };
      toast.error(`${label} could not be saved`, shown);
    }
    void forgetWrites(({ id }) => refused.some((write) => write.id === id));
  }, [writes]);
}
