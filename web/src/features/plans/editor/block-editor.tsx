import { useSortable } from '@dnd-kit/sortable';
import { CSS } from '@dnd-kit/utilities';
import {
  ArrowDown,
  ArrowLeftRight,
  ArrowUp,
  Ellipsis,
  Minus,
  NotebookPen,
  Plus,
  Trash2,
} from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import type { BlockOutline } from '@shared/planning/outline';
import { PLAN_LIMITS } from '@shared/planning/terms';
import { Button } from '@/components/ui/button';
import {
  DropdownMenu,
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuSeparator,
  DropdownMenuTrigger,
} from '@/components/ui/dropdown-menu';
import { Input } from '@/components/ui/input';
import { GrowingTextarea } from '@/components/ui/textarea';
import { cn } from '@/lib/cn';
import { NumberInput } from '../request/number-input';
import type { DrillAction } from '../timeline/adapt';
import { isFreeText, type Block } from '../timeline/block';
import { BlockCard } from '../timeline/block-card';
import { OWN_BLOCK_TITLE } from './draft';
import { ReorderHandle } from './reorder-handle';

const STEP = 5;

interface BlockEditorProps {
  block: Block;
  outline: BlockOutline;
  time: string | null;
  /** Whether it was just added, and is waiting for its title. */
  isNew: boolean;
  drillActions: DrillAction[];
  onChange: (change: Partial<Block>) => void;
  onMove: (places: number) => void;
  onSwap: () => void;
  onRemove: () => void;
}

export function BlockEditor(props: BlockEditorProps): ReactNode {
  const { block, outline, time, isNew, drillActions, onChange, onMove, onSwap, onRemove } = props;
  const navigate = useNavigate();
  const sortable = useSortable({ id: block.key });
  const { setNodeRef, transform, transition, isDragging, index, items } = sortable;
  const [isWriting, setWriting] = useState(false);
  const name = block.title || OWN_BLOCK_TITLE;
  const isOwn = isFreeText(block);
  const hasNotes = isWriting || block.notes !== '';
  return (
    <li
      ref={setNodeRef}
      id={`block-${block.key}`}
      tabIndex={-1}
      style={{ transform: CSS.Translate.toString(transform), transition }}
      className={cn('rounded-2xl', isDragging && 'relative z-10 shadow-2xl ring-2 ring-primary')}
    >
      <BlockCard
        block={block}
        outline={outline}
        time={time}
        drillActions={drillActions}
        corner={<ReorderHandle name={name} sortable={sortable} onMove={onMove} />}
        titleField={
          isOwn ? (
            <Input
              aria-label="Block title"
              placeholder="Team talk, penalties, free play..."
              autoFocus={isNew}
              maxLength={PLAN_LIMITS.title}
              value={block.title}
              onChange={({ target }) => onChange({ title: target.value })}
              className="font-heading text-lg font-bold placeholder:font-sans placeholder:text-base placeholder:font-normal"
            />
          ) : undefined
        }
      >
        {hasNotes && (
          <GrowingTextarea
            aria-label={`Notes on ${name}`}
            placeholder="What to watch for, who starts where..."
            autoFocus={isWriting}
            maxLength={PLAN_LIMITS.notes}
            value={block.notes}
            onFocus={() => setWriting(true)}
            onChange={({ target }) => onChange({ notes: target.value })}
            className="min-h-16"
          />
        )}
        <div className="-mr-2 -mb-1 flex flex-wrap items-center justify-end sm:-mr-3">
          <Minutes
            name={name}
            minutes={block.minutes}
            onChange={(minutes) => onChange({ minutes })}
          />
          {!isOwn && (
            <Button variant="ghost" size="sm" aria-label={`Swap ${name}`} onClick={onSwap}>
              <ArrowLeftRight /> Swap
            </Button>
          )}
          {!hasNotes && (
            <Button
              variant="ghost"
              size="sm"
              aria-label={`Add a note to ${name}`}
              className="min-w-11"
              onClick={() => setWriting(true)}
            >
              <NotebookPen /> <span className="max-sm:hidden">Note</span>
            </Button>
          )}
          <DropdownMenu modal={false}>
            <DropdownMenuTrigger asChild>
              <Button variant="ghost" size="icon" aria-label={`More for ${name}`}>
                <Ellipsis />
              </Button>
            </DropdownMenuTrigger>
            <DropdownMenuContent align="end">
              <DropdownMenuItem disabled={index === 0} onSelect={() => onMove(-1)}>
                <ArrowUp /> Move up
              </DropdownMenuItem>
              <DropdownMenuItem disabled={index === items.length - 1} onSelect={() => onMove(1)}>
                <ArrowDown /> Move down
              </DropdownMenuItem>
              {drillActions.map(({ label, icon: Icon, path }) => (
                <DropdownMenuItem key={label} onSelect={() => void navigate(path())}>
                  <Icon /> {label}
                </DropdownMenuItem>
              ))}
              <DropdownMenuSeparator />
              <DropdownMenuItem className="text-destructive" onSelect={onRemove}>
                <Trash2 /> Remove
              </DropdownMenuItem>
            </DropdownMenuContent>
          </DropdownMenu>
        </div>
      </BlockCard>
    </li>
  );
}

interface MinutesProps {
  name: string;
  minutes: number;
  onChange: (minutes: number) => void;
}

function Minutes({ name, minutes, onChange }: MinutesProps): ReactNode {
  const { min, max } = PLAN_LIMITS.blockMinutes;
  return (
    <div className="mr-auto flex rounded-xl bg-muted">
      <Button
        variant="ghost"
        size="icon"
        aria-label={`Shorten ${name}`}
        busy={minutes <= min}
        onClick={() =>
          onChange(Math.max(min, (Math.ceil(minutes / STEP) - 1) * STEP || minutes - 1))
        }
      >
        <Minus />
      </Button>
      <NumberInput
        aria-label={`Minutes for ${name}`}
        value={minutes}
        limits={PLAN_LIMITS.blockMinutes}
        onChange={onChange}
        className="w-11 border-0 bg-transparent px-0 text-center font-semibold"
      />
      <Button
        variant="ghost"
        size="icon"
        aria-label={`Lengthen ${name}`}
        busy={minutes >= max}
        onClick={() => onChange(Math.min(max, (Math.floor(minutes / STEP) + 1) * STEP))}
      >
        <Plus />
      </Button>
    </div>
  );
}
