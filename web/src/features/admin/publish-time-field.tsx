import { useState, type ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Field } from '@/components/ui/field';
import { Input } from '@/components/ui/input';
import { formatZone } from '@/lib/time-zone';
import { useSiteTime } from './shared/use-site-time';

/** A date without its time reads as empty, and would otherwise be dropped without a word. */
const INCOMPLETE = 'incomplete';

export function publishTimeFault(instant: string): string | undefined {
  const time = Date.parse(instant);
  if (Number.isNaN(time)) return 'Choose a date and a time.';
  return time > Date.now() ? undefined : 'Choose a time in the future.';
}

interface PublishTimeFieldProps {
  /** An ISO instant, empty, or something that `publishTimeFault` refuses. */
  value: string;
  onChange: (value: string) => void;
  error: string | undefined;
  optional?: boolean;
  label?: string;
}

/** A moment, typed on the site's clock. */
export function PublishTimeField({
  value,
  onChange,
  error,
  optional,
  label = 'Publish at',
}: PublishTimeFieldProps): ReactNode {
  const { timeZone, toInput, fromInput } = useSiteTime();
  const isSet = value !== '' && value !== INCOMPLETE;
  // Kept as typed: a year passes through 0002 and 0020 on its way to 2027.
  const [typed, setTyped] = useState({ value, text: isSet ? toInput(value) : '' });
  const text = typed.value === value ? typed.text : isSet ? toInput(value) : '';
  const [clearings, setClearings] = useState(0);

  function read({ value: local, validity }: HTMLInputElement): void {
    const begun = local !== '' || validity.badInput;
    const next = /^[2-8]\d{3}-/.test(local) ? fromInput(local) : begun ? INCOMPLETE : '';
    setTyped({ value: next, text: local });
    onChange(next);
  }

  const here =
    isSet && new Date(value).toLocaleString('en-US', { dateStyle: 'medium', timeStyle: 'short' });
  const onSite =
    isSet &&
    new Date(value).toLocaleString('en-US', { dateStyle: 'medium', timeStyle: 'short', timeZone });
  const hint = [
    `In the site’s time zone, ${formatZone(timeZone)}.`,
    here !== onSite && `That is ${here} on this device.`,
    optional && !isSet && 'Leave it empty to keep the drill hidden.',
  ];
  return (
    <Field label={label} hint={hint.filter(Boolean).join(' ')} error={error}>
      {(control) => (
        <div className="flex gap-2 sm:max-w-sm">
          <Input
            key={clearings}
            type="datetime-local"
            max="8999-12-31T23:59"
            value={text}
            onChange={({ target }) => read(target)}
            onKeyUp={({ currentTarget }) => currentTarget.value || read(currentTarget)}
            {...control}
          />
          {optional && (
            <Button
              variant="outline"
              aria-label="Clear the time"
              onClick={() => {
                // A half-typed date can only be cleared by mounting a new input.
                setClearings(clearings + 1);
                onChange('');
              }}
            >
              Clear
            </Button>
          )}
        </div>
      )}
    </Field>
  );
}
