import type { ComponentProps, ReactNode } from 'react';
import { useController } from 'react-hook-form';
import { LIMITS } from '@shared/input/limits';
import { Field } from '@/components/ui/field';
import { Input } from '@/components/ui/input';
import { Select } from '@/components/ui/select';
import { GrowingTextarea } from '@/components/ui/textarea';
import { cn } from '@/lib/cn';
import { SwitchRow } from '@/components/switch-row';
import type { DrillValues, TextName } from './form-values';
import { lines, type Rule } from './rules';

interface TextFieldProps {
  name: TextName;
  label: string;
  hint?: string;
  rule: Rule;
  /** A field whose rule reads this one. */
  affects?: TextName;
  className?: string;
}

export function LongTextField({
  name,
  label,
  hint,
  rule,
  affects,
  className,
}: TextFieldProps): ReactNode {
  const { field, fieldState } = useController<DrillValues, TextName>({
    name,
    rules: { validate: rule, deps: affects },
  });
  return (
    <Field label={label} hint={hint} error={fieldState.error?.message}>
      {(control) => (
        <GrowingTextarea className={cn('max-h-96', className)} {...control} {...field} />
      )}
    </Field>
  );
}

/** One item per line. */
export function ListField({
  hint = 'One per line.',
  ...props
}: Omit<TextFieldProps, 'rule'> & { rule?: Rule }): ReactNode {
  return <LongTextField hint={hint} rule={lines(LIMITS.listItems, LIMITS.listItem)} {...props} />;
}

type InputFieldProps = TextFieldProps &
  Pick<ComponentProps<'input'>, 'inputMode' | 'autoCapitalize' | 'required'>;

export function TextField({
  name,
  label,
  hint,
  rule,
  affects,
  className,
  ...input
}: InputFieldProps): ReactNode {
  const { field, fieldState } = useController<DrillValues, TextName>({
    name,
    rules: { validate: rule, deps: affects },
  });
  return (
    <Field label={label} hint={hint} error={fieldState.error?.message} className={className}>
      {(control) => <Input {...input} {...control} {...field} />}
    </Field>
  );
}

export function NumberField(props: InputFieldProps): ReactNode {
  return <TextField inputMode="numeric" {...props} />;
}

interface SelectFieldProps {
  name: 'level' | 'position' | 'phase' | 'involvesHeading' | 'oddRole';
  label: string;
  /** Each value's label. */
  options: Record<string, string>;
  className?: string;
}

export function SelectField({ name, label, options, className }: SelectFieldProps): ReactNode {
  const { field, fieldState } = useController<DrillValues, typeof name>({ name });
  return (
    <Field label={label} error={fieldState.error?.message} className={className}>
      {(control) => (
        <Select {...control} {...field}>
          <option value="">Not set</option>
          {Object.entries(options).map(([value, text]) => (
            <option key={value} value={value}>
              {text}
            </option>
          ))}
        </Select>
      )}
    </Field>
  );
}

interface SwitchFieldProps {
  name: 'isPro' | 'published' | 'preventsInjury';
  label: string;
  whenOn: string;
  whenOff: string;
}

export function SwitchField({ name, label, whenOn, whenOff }: SwitchFieldProps): ReactNode {
  const { field } = useController<DrillValues, typeof name>({ name });
  return (
    <SwitchRow
      label={label}
      hint={field.value ? whenOn : whenOff}
      field={field}
      className="gap-4 rounded-xl border px-3 py-2.5"
    />
  );
}
