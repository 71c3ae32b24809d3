import { FileDown, Play } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ButtonLink } from '@/components/button-link';
import { PageMeta } from '@/components/page-meta';
import { Button } from '@/components/ui/button';
import { KeepOfflineButton } from '@/features/offline/keep-offline-button';
import { PdfDialog } from './actions/pdf-dialog';
import type { Plan } from './api';
import { BackLink } from './back-link';
import { draftOf } from './editor/draft';
import { PlanMenu } from './list/plan-menu';
import { ReadOnlyPlan } from './read-only-plan';

/** A team's practice, as its assistants see it. */
export function TeamPlan({ plan }: { plan: Plan }): ReactNode {
  const [isPrinting, setPrinting] = useState(false);
  return (
    <div className="page-width pt-1 sm:pt-4">
      <PageMeta title={plan.title} />
      <div className="flex items-center justify-between gap-2">
        <BackLink plan={plan} />
        <PlanMenu plan={plan} />
      </div>
      <ReadOnlyPlan
        plan={plan}
        actions={
          <div className="flex flex-col gap-2">
            <ButtonLink to={`/field/${plan.id}`} size="lg">
              <Play className="fill-current" /> Start practice
            </ButtonLink>
            <KeepOfflineButton plan={plan} />
            <Button variant="outline" size="sm" onClick={() => setPrinting(true)}>
              <FileDown /> PDF
            </Button>
          </div>
        }
      >
        <p className="text-center text-sm text-muted-foreground">
          Only the head coach can change this plan.
        </p>
      </ReadOnlyPlan>
      {isPrinting && (
        <PdfDialog
          id={plan.id}
          draft={draftOf(plan)}
          saveFirst={() => Promise.resolve()}
          onClose={() => setPrinting(false)}
        />
      )}
    </div>
  );
}
