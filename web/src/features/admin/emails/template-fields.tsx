import { useId, useRef, type FocusEvent, type ReactNode } from 'react';
import { useFormContext, useFormState } from 'react-hook-form';
import { TextField } from '@/components/form';
import { Button } from '@/components/ui/button';
import { Field } from '@/components/ui/field';
import { GrowingTextarea } from '@/components/ui/textarea';
import { required } from '@/features/drill-form/rules';
import type { TemplateText } from './template-api';

type TextControl = HTMLInputElement | HTMLTextAreaElement;

export function TemplateFields({ placeholders }: { placeholders: string[] }): ReactNode {
  const id = useId();
  const { register, setValue } = useFormContext<TemplateText>();
  const { errors } = useFormState<TemplateText>();
  const fields = useRef<HTMLDivElement>(null);
  const lastUsed = useRef<TextControl>(null);
  const remember = ({ target }: FocusEvent<TextControl>): void => {
    lastUsed.current = target;
  };

  function insert(placeholder: string): void {
    const control = lastUsed.current ?? fields.current?.querySelector('textarea');
    if (!control) return;
    const end = control.value.length;
    control.setRangeText(
      placeholder,
      control.selectionStart ?? end,
      control.selectionEnd ?? end,
      'end',
    );
    setValue(control.name as keyof TemplateText, control.value, {
      shouldDirty: true,
      shouldValidate: true,
    });
    control.focus();
  }

  return (
    <div ref={fields} className="flex min-w-0 flex-col gap-4">
      <TextField
        name="subject"
        label="Subject"
        autoComplete="off"
        rules={{ validate: required('Enter a subject.') }}
        onFocus={remember}
      />
      <Field
        label="Message"
        hint="Plain text. A blank line starts a paragraph."
        error={errors.body?.message}
      >
        {(control) => (
          <GrowingTextarea
            className="max-h-96 min-h-44"
            onFocus={remember}
            {...control}
            {...register('body', { validate: required('Enter a message.') })}
          />
        )}
      </Field>
      <TextField
        name="button"
        label="Button text"
        autoComplete="off"
        rules={{ validate: required('Enter the button’s text.') }}
        onFocus={remember}
      />
      <div role="group" aria-labelledby={id}>
        <p id={id} className="text-sm font-semibold">
          Placeholders
        </p>
        <p className="text-sm text-muted-foreground">
          Each is filled in when the email is sent. Press one to add it where you were typing.
        </p>
        <div className="mt-2 flex flex-wrap gap-2">
          {placeholders.map((name) => (
            <Button
              key={name}
              variant="secondary"
              size="sm"
              className="font-mono font-medium"
              onClick={() => insert(`{{${name}}}`)}
            >
              {`{{${name}}}`}
            </Button>
          ))}
        </div>
      </div>
    </div>
  );
}
