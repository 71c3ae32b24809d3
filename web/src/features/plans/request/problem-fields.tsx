import { useId, type ReactNode } from 'react';
import { findProblem, problemsAt } from '@shared/planning/problems';
import { Field } from '@/components/ui/field';
import { Select } from '@/components/ui/select';
import { describeOtherAges } from './request';

const NONE = { id: null, title: 'Nothing in particular' };

interface ProblemProps {
  age: number;
  value: string | null;
  onChange: (value: string | null) => void;
}

/** All of an age's problems in view, for a coach to recognize their own. */
export function ProblemChoices({ age, value, onChange }: ProblemProps): ReactNode {
  const name = useId();
  return (
    <div
      role="radiogroup"
      aria-label="Problem"
      className="grid grid-cols-2 gap-1.5 @2xl:grid-cols-3 @4xl:grid-cols-4"
    >
      {[...problemsAt(age), NONE].map(({ id, title }) => (
        <label
          key={id}
          className="relative flex min-h-11 items-center rounded-xl bg-muted px-3 py-1.5 text-sm leading-tight font-medium hover:bg-border has-checked:bg-primary has-checked:text-primary-foreground"
        >
          <input
            type="radio"
            name={name}
            checked={id === value}
            onChange={() => onChange(id)}
            className="absolute inset-0 z-10 size-full cursor-pointer appearance-none rounded-xl forced-colors:checked:border-4"
          />
          {title}
        </label>
      ))}
    </div>
  );
}

/** A saved plan keeps its problem when the age changes, so that one is always listed. */
export function ProblemField({ age, value, onChange }: ProblemProps): ReactNode {
  const problems = new Set([...problemsAt(age), findProblem(value) ?? []].flat());
  return (
    <Field label="Problem to work on" hint={describeOtherAges(value, age) ?? undefined}>
      {(control) => (
        <Select
          {...control}
          value={value ?? ''}
          onChange={({ target }) => onChange(target.value || null)}
        >
          {[NONE, ...problems].map(({ id, title }) => (
            <option key={id} value={id ?? ''}>
              {title}
            </option>
          ))}
        </Select>
      )}
    </Field>
  );
}
