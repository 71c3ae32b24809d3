import { useState, type ReactNode } from 'react';
import { Field } from '@/components/ui/field';
import { Select } from '@/components/ui/select';
import { Fold } from './fold';
import type { Report, SheetImport } from './use-sheet-import';

interface ColumnMappingProps {
  report: Report;
  disabled: boolean;
  onChange: SheetImport['mapColumn'];
}

export function ColumnMapping({
  report: { columns, fields },
  disabled,
  onChange,
}: ColumnMappingProps): ReactNode {
  const used = columns.filter(({ field }) => field !== null).length;
  // Decided once, so that it does not fold shut under the hand that maps the last column.
  const [startsOpen] = useState(used < columns.length);
  return (
    <Fold open={startsOpen} title={`Columns (${used} of ${columns.length} used)`}>
      <div className="grid gap-4 px-4 pt-1 pb-4 @lg:grid-cols-2 @3xl:grid-cols-3">
        {columns.map(({ index, header, field, example }) => (
          <Field
            key={index}
            label={header || `Column ${index + 1}`}
            hint={<span className="block truncate">{example || 'Empty'}</span>}
            className="wrap-anywhere"
          >
            {(control) => (
              <Select
                {...control}
                disabled={disabled}
                value={field ?? ''}
                onChange={({ target }) => onChange(index, target.value || null)}
              >
                <option value="">Leave out</option>
                {fields.map(({ name, label, required }) => (
                  <option key={name} value={name}>
                    {required ? `${label} (required)` : label}
                  </option>
                ))}
              </Select>
            )}
          </Field>
        ))}
      </div>
    </Fold>
  );
}
