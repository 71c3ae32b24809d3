import type { ReactNode } from 'react';
import { periodName } from '@/features/match/words';
import { stepsOf } from '../steps';
import { showSeconds } from '../words';
import { Choice, Sheet, type SheetProps } from './sheet';

export function UndoSheet({ live, onClose }: SheetProps): ReactNode {
  const steps = stepsOf(live);
  return (
    <Sheet
      title="Undo"
      description={
        steps.length > 0
          ? 'Minutes are counted again as if it never happened.'
          : 'Nothing has happened yet.'
      }
      onClose={onClose}
    >
      {/* The latest is at the bottom, under the thumb, and the list opens there. */}
      <ol tabIndex={0} className="-mx-1 flex max-h-[55dvh] flex-col-reverse overflow-y-auto px-1">
        {steps.map(({ ids, period, seconds, words, canUndo, isOtherPhone }, at) => (
          <li key={ids[0]} className="flex items-center gap-3 border-t py-2">
            <p className="min-w-0 flex-1">
              <span className="block text-sm text-muted-foreground">
                {period === 0
                  ? 'Before kick-off'
                  : `${periodName(live.match.format, period - 1)}, ${showSeconds(seconds)}`}
                {isOtherPhone && ' · another phone'}
                {!canUndo && ' · undo what followed first'}
              </span>{' '}
              <span className="block text-lg leading-snug font-semibold">{words}</span>
            </p>
            {canUndo && (
              <Choice
                variant={at === 0 ? 'default' : 'outline'}
                aria-label={`Undo: ${words}`}
                className="min-h-12 px-4"
                onChoose={() => {
                  live.record({ type: 'undo', undoes: ids });
                  onClose();
                }}
              >
                Undo
              </Choice>
            )}
          </li>
        ))}
      </ol>
    </Sheet>
  );
}
