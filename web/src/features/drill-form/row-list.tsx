import { Plus, X } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { useFieldArray, useFormState } from 'react-hook-form';
import { Button } from '@/components/ui/button';
import type { DrillValues } from './form-values';

type ListName = 'areaSizes' | 'questions';

interface RowListProps {
  name: ListName;
  legend: string;
  hint: string;
  /** What one row is, such as "size". */
  noun: string;
  blank: DrillValues[ListName][number];
  most: number;
  children: (row: number) => ReactNode;
}

/** Rows of fields that the owner adds and removes. */
export function RowList({
  name,
  legend,
  hint,
  noun,
  blank,
  most,
  children,
}: RowListProps): ReactNode {
  const { fields, append, remove } = useFieldArray<DrillValues, ListName>({ name });
  const serverError = useFormState<DrillValues>().errors.root?.[name]?.message;
  const addButton = useRef<HTMLButtonElement>(null);
  const isFull = fields.length >= most;
  const [firstField] = Object.keys(blank);
  return (
    <fieldset className="flex min-w-0 flex-col gap-2">
      <legend className="mb-1.5 text-sm font-semibold">{legend}</legend>
      <p className="text-sm text-muted-foreground">{hint}</p>
      {fields.map(({ id }, row) => (
        <div
          key={id}
          role="group"
          aria-label={`${noun.replace(/^./, (it) => it.toUpperCase())} ${row + 1}`}
          className="flex items-start gap-1 rounded-xl border py-3 pr-1 pl-3"
        >
          <div className="min-w-0 flex-1">{children(row)}</div>
          <Button
            variant="ghost"
            size="icon"
            aria-label={`Remove ${noun} ${row + 1}`}
            onClick={() => {
              addButton.current?.focus();
              remove(row);
            }}
          >
            <X />
          </Button>
        </div>
      ))}
      {serverError && (
        <p role="alert" data-invalid tabIndex={-1} className="text-sm font-medium text-destructive">
          {serverError}
        </p>
      )}
      {/* It stays when the list is full, to take the focus from a removed row. */}
      <Button
        ref={addButton}
        variant="outline"
        className="self-start"
        aria-disabled={isFull}
        onClick={() => {
          if (!isFull) append(blank, { focusName: `${name}.${fields.length}.${firstField}` });
        }}
      >
        <Plus /> {isFull ? `${most} is the most` : `Add a ${noun}`}
      </Button>
    </fieldset>
  );
}
