import type { ReactNode } from 'react';
import { RATINGS, type Rating } from '@shared/season/ratings';
import { Button } from '@/components/ui/button';
import { QueueStatus } from '@/features/offline/queue-status';
import { singleTap } from '@/lib/single-tap';
import { pathOf, rateDrill, type TeamPractice } from './records';

const LABELS: Record<Rating, string> = {
  worked: 'Worked',
  'too-easy': 'Too easy',
  'too-hard': 'Too hard',
  'never-again': 'Never again',
};

interface DrillRatingsProps {
  found: TeamPractice;
  drills: { id: string; title: string }[];
}

export function DrillRatings({ found, drills }: DrillRatingsProps): ReactNode {
  return (
    <div className="flex flex-col gap-3">
      {[...new Map(drills.map(({ id, title }) => [id, title]))].map(([id, title]) => {
        const given = found.practice.ratings.find(({ drillId }) => drillId === id)?.rating;
        return (
          <fieldset key={id} className="min-w-0">
            <legend className="mb-1 font-heading text-lg font-bold">{title}</legend>
            <div className="grid grid-cols-4 gap-1.5">
              {RATINGS.map((rating) => {
                const chosen = rating === 'never-again' ? 'destructive' : 'default';
                return (
                  <Button
                    key={rating}
                    variant={rating === given ? chosen : 'outline'}
                    aria-pressed={rating === given}
                    className="min-h-12 border border-input px-1 py-1 leading-4"
                    onClick={singleTap(() =>
                      rateDrill(found, id, rating === given ? null : rating),
                    )}
                  >
                    {LABELS[rating]}
                  </Button>
                );
              })}
            </div>
          </fieldset>
        );
      })}
      <p className="text-sm text-muted-foreground">
        Coming practices follow your answers. Tap one again to take it back. The site's owner sees
        totals, never who said what.
      </p>
      <QueueStatus path={`${pathOf(found)}/ratings`} className="text-muted-foreground" />
    </div>
  );
}
