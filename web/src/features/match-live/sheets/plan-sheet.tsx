import type { ReactNode } from 'react';
import { ChangeList } from '@/features/match/rotation/change-list';
import { Fairness } from '@/features/match/rotation/fairness';
import { Minutes } from '../minutes';
import { Sheet, type SheetProps } from './sheet';

export function PlanSheet({ live, onClose }: SheetProps): ReactNode {
  const { rotation, nameOf, match } = live;
  return (
    <Sheet
      title="Minutes"
      description="Played so far, and by the end if the plan is followed."
      onClose={onClose}
    >
      {rotation.players.length > 0 && <Fairness rotation={rotation} nameOf={nameOf} />}
      <Minutes live={live} />
      <ChangeList format={match.format} shifts={rotation.shifts} nameOf={nameOf} />
    </Sheet>
  );
}
