import { X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useUser } from '@/api/session';
import { ButtonLink } from '@/components/button-link';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { Button } from '@/components/ui/button';
import { titleOf, useDrafts, writeDraft, type StoredDraft } from './drafts';

/** The drafts on this device, each with the way back to its form. */
export function UnsavedDrills({ className }: { className?: string }): ReactNode {
  const drafts = useDrafts(useUser()?.id);
  const [doomed, setDoomed] = useState<StoredDraft>();
  if (drafts.length === 0) return null;
  return (
    <section aria-label="Not saved yet" className={className}>
      <ul className="flex flex-col gap-2">
        {drafts.map((draft) => (
          <li
            key={draft.key}
            className="flex items-center gap-1 rounded-xl bg-warning-soft py-2 pr-1 pl-4 text-left"
          >
            <div className="min-w-0 flex-1">
              <p className="truncate font-semibold">{titleOf(draft)}</p>
              <p className="text-sm text-warning">
                {draft.sent
                  ? 'Its last save got no answer'
                  : draft.target.drill
                    ? 'Changes not saved yet'
                    : 'Not saved yet'}
              </p>
            </div>
            <ButtonLink to={draft.path} size="sm" aria-label={`Continue ${titleOf(draft)}`}>
              Continue
            </ButtonLink>
            <Button
              variant="ghost"
              size="icon"
              aria-label={`Discard ${titleOf(draft)}`}
              onClick={() => setDoomed(draft)}
            >
              <X />
            </Button>
          </li>
        ))}
      </ul>
      {doomed && (
        <ConfirmDialog
          title="Discard your unsaved work?"
          description={`What you have not saved of “${titleOf(doomed)}” is removed from this device.`}
          confirmLabel="Discard"
          destructive
          onConfirm={() => Promise.resolve(writeDraft(doomed.key, null))}
          onClose={() => setDoomed(undefined)}
        />
      )}
    </section>
  );
}
