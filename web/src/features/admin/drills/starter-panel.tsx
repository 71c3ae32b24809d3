import { useQuery } from '@tanstack/react-query';
import { Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { countOf } from '@/lib/format';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { Loaded } from '../shared/loaded';
import { Panel } from '../shared/panel';
import { AddStartersButton, removeStarters, starterQuery } from '../shared/starter-library';
import { PlansAffected } from './plans-affected';

export function StarterPanel(): ReactNode {
  const query = useQuery(starterQuery);
  const [removing, setRemoving] = useState<number | null>(null);
  return (
    <Panel
      title="Starter Library"
      description="Drills for age 4 to adults, each with an animated diagram. They are model-written and have not been tried on a field, so review them before coaches rely on them."
    >
      <Loaded query={query} what="the starter library">
        {({ total, toAdd, toUpdate, toRemove }) => (
          <div className="flex flex-col gap-3 lg:flex-row lg:items-center">
            <p className="text-sm lg:mr-auto">
              {toAdd > 0
                ? `${toAdd} of the ${total} can be added. They are published at once, after your own drills.`
                : `There are ${total}, and none is left to add.`}
              {toUpdate > 0 &&
                ` ${countOf(toUpdate, 'unedited drill')} will be brought up to date${toAdd > 0 ? ' too' : ''}.`}
            </p>
            <div className="flex shrink-0 flex-col gap-2 sm:flex-row">
              <AddStartersButton />
              {toRemove > 0 && (
                <Button variant="outline" onClick={() => setRemoving(toRemove)}>
                  <Trash2 /> Remove {toRemove} unedited
                </Button>
              )}
            </div>
          </div>
        )}
      </Loaded>
      {removing !== null && (
        <ConfirmDialog
          destructive
          title={`Remove ${countOf(removing, 'starter drill')}?`}
          description={
            <>
              Those that you have not edited will leave the library and every member’s favorites.
              Your own drills stay, and so does any starter drill that you changed. You can add them
              again, but they won’t come back to favorites or plans.
              <PlansAffected drills="unedited starters" />
            </>
          }
          confirmLabel="Remove"
          onConfirm={removeStarters}
          onClose={() => setRemoving(null)}
        />
      )}
    </Panel>
  );
}
