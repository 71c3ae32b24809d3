import type { ReactNode } from 'react';
import { SIDES, type Side } from '@shared/match/events';
import { isGoalKnown } from '@shared/match/taps';
import { Notice } from '@/components/notice';
import { Choice, Sheet, type SheetProps } from './sheet';

const SCORED: Record<Side, string> = { us: 'We scored', them: 'They scored' };

export function ScoreSheet({ live, onClose }: SheetProps): ReactNode {
  const { match, state } = live;
  const { score } = state;
  const add = (side: Side, isAnother?: true): void => {
    live.record({ type: 'goal', side, isAnother });
    onClose();
  };
  return (
    <Sheet
      title={score ? `Us ${score.us}, them ${score.them}` : 'Score'}
      description={score ? 'Undo takes a goal back.' : 'No score is shown until you add a goal.'}
      onClose={onClose}
    >
      {/* Above the buttons, so that they stay put when the other coach's goal comes in. */}
      {SIDES.filter((side) => isGoalKnown(match, side, match.moment())).map((side) => (
        <Notice
          key={side}
          title={`Another phone has just added ${side === 'us' ? 'our' : 'their'} goal`}
        >
          <p>It counts once, even if you tap “{SCORED[side]}” too.</p>
          <Choice className="mt-2 w-full" onChoose={() => add(side, true)}>
            {SCORED[side]} a second one
          </Choice>
        </Notice>
      ))}
      <div className="grid grid-cols-2 gap-2">
        {SIDES.map((side) => (
          <Choice
            key={side}
            variant={side === 'us' ? 'default' : 'outline'}
            className="min-h-24 text-xl"
            onChoose={() => add(side)}
          >
            {SCORED[side]}
          </Choice>
        ))}
      </div>
    </Sheet>
  );
}
