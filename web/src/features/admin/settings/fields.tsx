import type { ComponentProps, ReactNode } from 'react';
import { useController, type FieldPathByValue } from 'react-hook-form';
import { SwitchRow } from '@/components/switch-row';
import { Card, CardTitle } from '@/components/ui/card';
import { Field } from '@/components/ui/field';
import { Input } from '@/components/ui/input';
import { GrowingTextarea } from '@/components/ui/textarea';
import type { SettingsValues } from './settings-values';

type TextName = FieldPathByValue<SettingsValues, string>;
type ToggleName = FieldPathByValue<SettingsValues, boolean>;

interface SettingsCardProps {
  title: string;
  description: string;
  children: ReactNode;
}

export function SettingsCard({ title, description, children }: SettingsCardProps): ReactNode {
  return (
    <Card className="grid grid-cols-1 gap-x-10 gap-y-5 xl:grid-cols-[14rem_minmax(0,1fr)]">
      <div>
        <CardTitle>{title}</CardTitle>
        <p className="mt-1 text-sm text-muted-foreground">{description}</p>
      </div>
      <div className="flex flex-col gap-5">{children}</div>
    </Card>
  );
}

interface TextSettingProps extends Pick<
  ComponentProps<'input'>,
  'inputMode' | 'placeholder' | 'readOnly' | 'className'
> {
  name: TextName;
  label: string;
  hint: string;
  /** Gives what is wrong with the text, if anything. The server has the last word. */
  rule?: (text: string, values: SettingsValues) => string | undefined;
  multiline?: boolean;
}

export function TextSetting({
  name,
  label,
  hint,
  rule,
  multiline,
  ...props
}: TextSettingProps): ReactNode {
  const { field, fieldState } = useController<SettingsValues, TextName>({
    name,
    rules: { validate: rule },
  });
  return (
    <Field label={label} hint={hint} error={fieldState.error?.message}>
      {(control) =>
        multiline ? (
          <GrowingTextarea className="max-h-80" {...control} {...field} {...props} />
        ) : (
          <Input autoComplete="off" {...control} {...field} {...props} />
        )
      }
    </Field>
  );
}

interface ToggleSettingProps {
  name: ToggleName;
  label: string;
  hint: string;
}

export function ToggleSetting({ name, label, hint }: ToggleSettingProps): ReactNode {
  const { field } = useController<SettingsValues, ToggleName>({ name });
  return <SwitchRow label={label} hint={hint} field={field} />;
}
