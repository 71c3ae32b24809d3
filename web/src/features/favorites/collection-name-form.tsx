import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { LIMITS } from '@shared/limits';
import { Form, Submit, TextField } from '@/components/form';
import { reloadFavorites } from './queries';

interface CollectionNameFormProps {
  label: string;
  action: string;
  name?: string;
  save: (name: string) => Promise<unknown>;
  onSaved?: () => void;
}

const NAME_RULES = {
  validate: (name: string) => name.trim() !== '' || 'Please enter a name.',
  maxLength: {
    value: LIMITS.collectionName,
    message: `A name can be at most ${LIMITS.collectionName} characters long.`,
  },
};

export function CollectionNameForm({
  label,
  action,
  name = '',
  save,
  onSaved,
}: CollectionNameFormProps): ReactNode {
  const form = useForm({ defaultValues: { name } });

  async function submit(values: { name: string }): Promise<void> {
    await save(values.name.trim());
    await reloadFavorites();
    form.setValue('name', name);
    onSaved?.();
  }

  return (
    <Form form={form} onSubmit={submit} fieldByCode={{ name_taken: 'name' }}>
      <TextField name="name" label={label} autoComplete="off" rules={NAME_RULES} />
      <Submit busyLabel="Saving...">{action}</Submit>
    </Form>
  );
}
