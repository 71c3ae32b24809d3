import { LIMITS } from '@shared/input/limits';
import { Plus, X } from 'lucide-react';
import { useId, useRef, type ReactNode } from 'react';
import { useFieldArray, useFormContext, useFormState } from 'react-hook-form';
import { Button } from '@/components/ui/button';
import { Input } from '@/components/ui/input';
import { Select } from '@/components/ui/select';
import type { DrillValues } from './form-values';
import { wholeNumber, type Rule } from './rules';

const COMMON_ITEMS = ['balls', 'bibs', 'cones', 'goals', 'mini goals', 'poles'];

function uniqueItem(row: number): Rule {
  return (text, { equipment }) => {
    const name = text.trim().toLowerCase();
    const repeated = equipment.slice(0, row).some(({ item }) => item.trim().toLowerCase() === name);
    return name && repeated ? 'This item is already in the list.' : undefined;
  };
}

export function EquipmentField(): ReactNode {
  const id = useId();
  const { register } = useFormContext<DrillValues>();
  const { errors } = useFormState<DrillValues>();
  const { fields, append, remove } = useFieldArray<DrillValues>({ name: 'equipment' });
  const addButton = useRef<HTMLButtonElement>(null);
  const serverError = errors.root?.equipment?.message;

  return (
    <fieldset className="flex min-w-0 flex-col gap-2">
      <legend className="mb-1.5 text-sm font-semibold">Equipment</legend>
      <p className="text-sm text-muted-foreground">
        Leave a count blank to list the item without one. Where a coach can do without goals or
        poles, cones stand in.
      </p>
      {fields.map((field, row) => {
        const { item, count } = errors.equipment?.[row] ?? {};
        const error = (count ?? item)?.message;
        const errorId = error && `${id}-${row}`;
        return (
          <div
            key={field.id}
            className="grid grid-cols-[5rem_1fr_auto] gap-x-2 gap-y-1.5 max-sm:pb-2 sm:grid-cols-[5rem_1fr_11rem_auto_auto]"
          >
            <Input
              inputMode="numeric"
              placeholder="Count"
              aria-label={`Count ${row + 1}`}
              aria-invalid={count && true}
              aria-describedby={errorId}
              {...register(`equipment.${row}.count`, {
                validate: wholeNumber(LIMITS.equipmentCount, 0),
              })}
            />
            <Input
              list={`${id}-items`}
              autoCapitalize="none"
              placeholder="Item, such as cones"
              aria-label={`Item ${row + 1}`}
              aria-invalid={item && true}
              aria-describedby={errorId}
              {...register(`equipment.${row}.item`, { validate: uniqueItem(row) })}
            />
            <div className="max-sm:col-start-2 max-sm:row-start-2">
              <Select aria-label={`Item ${row + 1} is for`} {...register(`equipment.${row}.by`)}>
                <option value="group">for each group</option>
                <option value="player">for each player</option>
                <option value="pair">for each pair</option>
              </Select>
            </div>
            <label className="flex min-h-11 cursor-pointer items-center gap-2 px-1 text-sm max-sm:col-start-2 max-sm:row-start-3">
              <input
                type="checkbox"
                aria-label={`Can do without item ${row + 1}`}
                className="size-5 accent-primary"
                {...register(`equipment.${row}.isOptional`)}
              />
              Can do without
            </label>
            <Button
              variant="ghost"
              size="icon"
              aria-label={`Remove item ${row + 1}`}
              onClick={() => {
                addButton.current?.focus();
                remove(row);
              }}
            >
              <X />
            </Button>
            {error && (
              <p
                id={errorId}
                role="alert"
                className="col-span-full text-sm font-medium text-destructive"
              >
                {error}
              </p>
            )}
          </div>
        );
      })}
      {serverError && (
        <p role="alert" data-invalid tabIndex={-1} className="text-sm font-medium text-destructive">
          {serverError}
        </p>
      )}
      <Button
        ref={addButton}
        variant="outline"
        className="self-start"
        onClick={() =>
          append(
            { item: '', count: '', by: 'group', isOptional: false },
            { focusName: `equipment.${fields.length}.count` },
          )
        }
      >
        <Plus /> Add equipment
      </Button>
      <datalist id={`${id}-items`}>
        {COMMON_ITEMS.map((item) => (
          <option key={item} value={item} />
        ))}
      </datalist>
    </fieldset>
  );
}
