import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { findCategory } from '@shared/drills/categories';
import { describeSpace, subjectOf } from '@shared/planning/plan-words';
import { cardClasses } from '@/components/ui/card';
import { useUnits } from '@/features/units/use-units';
import { cn } from '@/lib/cn';
import { describeSquad, describeWhen } from '../format';
import { KitFields, NumberField, TopicField } from '../request/fields';
import { ProblemField } from '../request/problem-fields';
import { SpaceField } from '../request/space-field';
import { changeSubject, type Draft, type Edit } from './draft';
import { WhenFields } from './when-fields';

interface DetailsProps {
  draft: Draft;
  edit: Edit;
}

export function Details({ draft, edit }: DetailsProps): ReactNode {
  const { units } = useUnits();
  const subject = subjectOf(draft);
  return (
    <details className={cn(cardClasses, 'group')}>
      <summary className="flex list-none items-center justify-between gap-3 rounded-2xl px-4 py-3 sm:px-5 [&::-webkit-details-marker]:hidden">
        <span className="min-w-0">
          <span className="block font-semibold">Date, team and kit</span>
          <span className="text-sm text-muted-foreground">
            {[
              describeWhen(draft) ?? 'No date yet',
              describeSquad(draft),
              subject !== draft.title && subject,
              draft.space && describeSpace(draft.space, units),
            ]
              .filter(Boolean)
              .join(' · ')}
          </span>
        </span>
        <ChevronDown className="size-5 shrink-0 text-muted-foreground group-open:rotate-180" />
      </summary>
      <div className="flex flex-col gap-4 px-4 pt-1 pb-4 sm:px-5 sm:pb-5">
        <WhenFields draft={draft} edit={edit} />
        <div className="grid grid-cols-2 gap-2">
          <NumberField
            label="Players' age"
            of="age"
            value={draft.age}
            onChange={(age) => edit(() => ({ age }))}
          />
          <NumberField
            label="Players"
            of="players"
            value={draft.players}
            onChange={(players) => edit(() => ({ players }))}
          />
        </div>
        <ProblemField
          age={draft.age}
          value={draft.problem}
          onChange={(problem) => edit((it) => changeSubject(it, { problem, category: null }))}
        />
        <TopicField
          value={draft.problem ? null : (findCategory(draft.category ?? '') ?? null)}
          onChange={(category) => edit((it) => changeSubject(it, { category, problem: null }))}
        />
        <SpaceField value={draft.space} onChange={(space) => edit(() => ({ space }))} />
        <KitFields value={draft.equipment} onChange={(equipment) => edit(() => ({ equipment }))} />
      </div>
    </details>
  );
}
