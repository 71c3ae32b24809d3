import { CATEGORIES } from '@shared/drills/categories';
import type { ReactNode } from 'react';
import { useController } from 'react-hook-form';
import { Field } from '@/components/ui/field';
import type { DrillValues } from './form-values';
import { MultiPicker } from './multi-picker';

const TAGS_SHOWN = 3;

export function CategoriesField(): ReactNode {
  const { field, fieldState } = useController<DrillValues, 'categories'>({ name: 'categories' });
  return (
    <Field label="Categories" error={fieldState.error?.message}>
      {(control) => (
        <MultiPicker
          control={control}
          noun="categories"
          options={CATEGORIES}
          value={field.value}
          onChange={field.onChange}
        />
      )}
    </Field>
  );
}

export function TagsField({ known, hint }: { known: string[]; hint?: ReactNode }): ReactNode {
  const { field, fieldState } = useController<DrillValues, 'tags'>({ name: 'tags' });
  return (
    <Field label="Tags" error={fieldState.error?.message} hint={hint}>
      {(control) => (
        <MultiPicker
          creatable
          control={control}
          noun="tags"
          shown={TAGS_SHOWN}
          options={known}
          value={field.value}
          onChange={field.onChange}
        />
      )}
    </Field>
  );
}
