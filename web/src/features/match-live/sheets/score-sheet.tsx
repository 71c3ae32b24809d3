import type { ReactNode } from 'react';
import { SIDES } from '@shared/match/events';
import { Choice, Sheet, type SheetProps } from './sheet';

export function ScoreSheet({ live, onClose }: SheetProps): ReactNode {
  const { score } = live.state;
  return (
    <Sheet
      title={score ? `Us ${score.us}, them ${score.them}` : 'Score'}
      description={score ? 'Undo takes a goal back.' : 'No score is shown until you add a goal.'}
      onClose={onClose}
    >
      <div className="grid grid-cols-2 gap-2">
        {SIDES.map((side) => (
          <Choice
            key={side}
            variant={side === 'us' ? 'default' : 'outline'}
            className="min-h-24 text-xl"
            onChoose={() => {
              live.record({ type: 'goal', side });
              onClose();
            }}
          >
            {side === 'us' ? 'We scored' : 'They scored'}
          </Choice>
        ))}
      </div>
    </Sheet>
  );
}
