import { Search } from 'lucide-react';
import { useEffect, useRef, useState, type ComponentProps, type ReactNode } from 'react';
import { LIMITS } from '@shared/input/limits';
import { Input } from './ui/input';

const PAUSE_MS = 250;

interface SearchBoxProps {
  value: string;
  onSearch: (text: string) => void;
  className?: string;
  field: Pick<ComponentProps<'input'>, 'aria-label' | 'placeholder' | 'className'>;
}

/** Searches when typing pauses. */
export function SearchBox({ value, onSearch, className, field }: SearchBoxProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [first] = useState(value);
  const timer = useRef<number>(undefined);
  const reported = useRef(value);

  // Show a value that changed outside, as after Back or "Clear filters". Ignore one that this box
  // reported itself, or it would overwrite what was typed since.
  useEffect(() => {
    if (input.current && value !== reported.current) input.current.value = value;
    reported.current = value;
  }, [value]);
  useEffect(() => () => clearTimeout(timer.current), []);

  function report(): void {
    clearTimeout(timer.current);
    const text = input.current?.value.trim() ?? '';
    if (text === reported.current) return;
    reported.current = text;
    onSearch(text);
  }

  return (
    <form
      className={className}
      onSubmit={(event) => {
        event.preventDefault();
        report();
      }}
    >
      <div className="relative">
        <Search className="pointer-events-none absolute top-1/2 left-3.5 size-5 -translate-y-1/2 text-muted-foreground" />
        <Input
          ref={input}
          type="search"
          // With these, the form also works without scripts.
          name="q"
          defaultValue={first}
          maxLength={LIMITS.search}
          className="h-12 pl-11"
          {...field}
          onBlur={report}
          onChange={() => {
            clearTimeout(timer.current);
            timer.current = window.setTimeout(report, PAUSE_MS);
          }}
        />
      </div>
    </form>
  );
}
