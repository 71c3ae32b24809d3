import { useEffect } from 'react';
import { useBlocker } from 'react-router-dom';
import type { Ask } from './use-choice-dialog';

export async function mayDiscard(
  ask: Ask,
  description = 'They have not been saved.',
): Promise<boolean> {
  const answer = await ask({
    title: 'Discard your changes?',
    description,
    choices: [{ answer: 'discard', label: 'Discard', variant: 'destructive' }],
  });
  return answer !== null;
}

/** While there are unsaved changes, asks before a link, the Back button or a reload loses them. */
export function useLeaveGuard(hasChanges: boolean, ask: Ask): void {
  const blocker = useBlocker(
    ({ currentLocation: from, nextLocation: to }) =>
      hasChanges && from.pathname + from.search !== to.pathname + to.search,
  );

  useEffect(() => {
    if (blocker.state !== 'blocked') return;
    void mayDiscard(ask).then((discard) => (discard ? blocker.proceed() : blocker.reset()));
  }, [blocker, ask]);

  useEffect(() => {
    if (!hasChanges) return;
    const warn = (event: Event): void => event.preventDefault();
    window.addEventListener('beforeunload', warn);
    return () => window.removeEventListener('beforeunload', warn);
  }, [hasChanges]);
}
