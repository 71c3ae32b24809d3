import { Clock } from 'lucide-react';
import type { ReactNode } from 'react';
import TextareaAutosize from 'react-textarea-autosize';
import { outlineOf } from '@shared/planning/outline';
import { PLAN_LIMITS } from '@shared/planning/terms';
import { PageMeta } from '@/components/page-meta';
import { Field } from '@/components/ui/field';
import { GrowingTextarea } from '@/components/ui/textarea';
import { PlanActions } from '../actions/plan-actions';
import type { Plan } from '../api';
import { BackLink } from '../back-link';
import { PlanMenu } from '../list/plan-menu';
import { AimCard } from '../timeline/aim';
import { GridsCard } from '../timeline/grids';
import { PlanLayout } from '../timeline/layout';
import { Overview } from '../timeline/overview';
import { BlockList } from './block-list';
import { Details } from './details';
import { SaveStatus, SaveErrorNotice } from './save-status';
import { useAutosave } from './use-autosave';

export function PlanEditor({ plan }: { plan: Plan }): ReactNode {
  const { edit, flush, ...state } = useAutosave(plan);
  const { draft, saved } = state;
  const outline = outlineOf(draft.blocks, draft);
  return (
    <>
      <PageMeta title={saved.title} />
      <div data-status-bar className="sticky top-0 z-30 border-b bg-background">
        <div className="page-width">
          <div className="grid grid-cols-[minmax(0,1fr)_auto_1fr] items-center">
            <BackLink plan={saved} />
            <p className="flex items-center gap-1.5 font-semibold tabular-nums">
              <Clock className="size-4 text-primary" /> {outline.minutes} min
            </p>
            <SaveStatus isSaved={state.isSaved} error={state.error} />
          </div>
          {state.error !== null && <SaveErrorNotice state={state} retry={flush} />}
        </div>
      </div>
      <div className="page-width pt-3 sm:pt-6">
        <h1 className="sr-only">{draft.title || saved.title}</h1>
        <div className="mb-3 flex items-start gap-2 sm:mb-6">
          <TextareaAutosize
            aria-label="Title"
            placeholder="Name this practice"
            maxLength={PLAN_LIMITS.title}
            value={draft.title}
            onKeyDown={(event) => {
              if (event.key === 'Enter') event.preventDefault();
            }}
            onChange={({ target }) => edit(() => ({ title: target.value.replace(/\n/g, ' ') }))}
            className="min-h-11 min-w-0 flex-1 resize-none border-b border-dashed border-input py-1 font-heading text-2xl leading-snug font-bold tracking-tight placeholder:text-muted-foreground focus-visible:rounded-lg sm:text-4xl"
          />
          <PlanMenu plan={saved} />
        </div>
        <PlanLayout
          extra={<GridsCard blocks={draft.blocks} outlines={outline.blocks} space={draft.space} />}
          side={
            <>
              <PlanActions draft={draft} saved={saved} edit={edit} flush={flush} />
              {saved.team && (
                <p className="px-1 text-sm text-muted-foreground">
                  Once you change this plan, the season no longer refits it.
                </p>
              )}
              <Details draft={draft} edit={edit} />
              <AimCard problem={draft.problem} isFolded />
              <Overview blocks={draft.blocks} outline={outline} wish={draft} />
            </>
          }
        >
          <BlockList planId={saved.id} draft={draft} outline={outline} edit={edit} />
          <Field label="Notes for this practice" className="mt-3">
            {(control) => (
              <GrowingTextarea
                {...control}
                placeholder="Where to meet, what to tell the parents..."
                maxLength={PLAN_LIMITS.notes}
                value={draft.notes}
                onChange={({ target }) => edit(() => ({ notes: target.value }))}
              />
            )}
          </Field>
        </PlanLayout>
      </div>
    </>
  );
}
