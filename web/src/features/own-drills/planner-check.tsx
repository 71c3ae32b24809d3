import type { ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { toInput, type DrillValues } from '@/features/drill-form/form-values';
import { Note } from '@/features/drill-form/note';
import { inWords, lackingFacts, narrowingBlanks } from './planner-needs';

/** Says, as the form is filled in, what the planner still lacks. */
export function PlannerCheck(): ReactNode {
  const { getValues } = useFormContext<DrillValues>();
  const values = { ...getValues(), ...(useWatch<DrillValues>() as DrillValues) };
  const facts = toInput({ ...values, diagram: '' });
  const lacking = lackingFacts(facts);
  const blanks = narrowingBlanks(facts);
  return (
    <div role="status" aria-label="For the planner">
      {lacking.length > 0 ? (
        <Note tone="warning">
          To suggest this drill, the planner still needs: <strong>{inWords(lacking)}</strong>. You
          can add it to a plan yourself without them.
        </Note>
      ) : (
        <Note tone="success">
          <strong>The planner can suggest this drill.</strong>
          {blanks.length > 0 && (
            <ul className="mt-1 list-disc pl-4">
              {blanks.map((line) => (
                <li key={line}>{line}</li>
              ))}
            </ul>
          )}
        </Note>
      )}
    </div>
  );
}
