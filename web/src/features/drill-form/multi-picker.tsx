import { ChevronDown, Plus, Square, SquareCheck } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { Command, CommandInput, CommandItem, CommandList } from '@/components/ui/command';
import type { FieldControlProps } from '@/components/ui/field';
import { controlClasses } from '@/components/ui/input';
import { Popover, PopoverContent, PopoverTrigger } from '@/components/ui/popover';
import { cn } from '@/lib/cn';

interface OptionsProps {
  /** Plural and lower-case, as in "Choose tags". */
  noun: string;
  options: readonly string[];
  value: string[];
  onChange: (value: string[]) => void;
  /** Whether the search text can become a new option. */
  creatable?: boolean;
}

interface MultiPickerProps extends OptionsProps {
  control: FieldControlProps;
  /** How many choices the closed picker names before it only counts them. */
  shown?: number;
}

export function MultiPicker({ control, shown = Infinity, ...props }: MultiPickerProps): ReactNode {
  const [open, setOpen] = useState(false);
  const { noun, value } = props;
  return (
    // Modal, or the dialog around it would keep the list from scrolling.
    <Popover modal open={open} onOpenChange={setOpen}>
      <PopoverTrigger
        role="combobox"
        className={cn(controlClasses, 'flex items-center justify-between gap-2 py-1.5 text-left')}
        {...control}
      >
        <span className="flex min-w-0 flex-wrap gap-1.5">
          {value.length === 0 && <span className="text-muted-foreground">Choose {noun}</span>}
          {value.slice(0, shown).map((option) => (
            <Badge key={option}>{option}</Badge>
          ))}
          {value.length > shown && <Badge variant="secondary">+{value.length - shown}</Badge>}
        </span>
        <ChevronDown className="size-4 shrink-0 text-muted-foreground" />
      </PopoverTrigger>
      <PopoverContent
        aria-label={`Choose ${noun}`}
        align="start"
        className="flex max-h-(--radix-popover-content-available-height) w-(--radix-popover-trigger-width) flex-col gap-2 p-2"
      >
        <Options {...props} />
        <Button variant="secondary" onClick={() => setOpen(false)}>
          Done
        </Button>
      </PopoverContent>
    </Popover>
  );
}

function Options({ noun, options, value, onChange, creatable }: OptionsProps): ReactNode {
  const [search, setSearch] = useState('');
  // What was chosen on opening comes first, and rows hold still while they are being ticked.
  const [chosenAtFirst] = useState(value);
  const typed = search.trim().replace(/\s+/g, ' ');
  const isTyped = (option: string): boolean => option.toLowerCase() === typed.toLowerCase();
  const matches = [
    ...new Set([
      ...chosenAtFirst,
      ...value.filter((option) => !options.includes(option)),
      ...options,
    ]),
  ]
    .filter((option) => option.toLowerCase().includes(typed.toLowerCase()))
    .sort((a, b) => Number(isTyped(b)) - Number(isTyped(a)));
  const canCreate = creatable && typed !== '' && !matches.some(isTyped);
  const isEmpty = matches.length === 0 && !canCreate;

  function toggle(option: string): void {
    onChange(
      value.includes(option) ? value.filter((other) => other !== option) : [...value, option],
    );
    setSearch('');
  }

  return (
    <Command label={`Search ${noun}`} shouldFilter={false}>
      <CommandInput
        value={search}
        onValueChange={setSearch}
        placeholder={creatable ? `Search or create ${noun}` : `Search ${noun}`}
      />
      <CommandList label={noun} className={cn(isEmpty && 'hidden')}>
        {matches.map((option) => (
          <CommandItem
            key={option}
            value={`option:${option}`}
            aria-checked={value.includes(option)}
            onSelect={() => toggle(option)}
          >
            {value.includes(option) ? (
              <SquareCheck className="text-primary" />
            ) : (
              <Square className="text-input" />
            )}
            {option}
          </CommandItem>
        ))}
        {canCreate && (
          <CommandItem value="create" onSelect={() => toggle(typed)}>
            <Plus /> Create “{typed}”
          </CommandItem>
        )}
      </CommandList>
      {isEmpty && (
        <p role="status" className="px-3 py-2.5 text-muted-foreground">
          {typed ? `No ${noun} match.` : `No ${noun} yet. Type to create one.`}
        </p>
      )}
    </Command>
  );
}
