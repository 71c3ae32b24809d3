import {
  closestCenter,
  DndContext,
  KeyboardSensor,
  PointerSensor,
  useSensor,
  useSensors,
  type Announcements,
  type KeyboardCoordinateGetter,
  type Modifier,
  type UniqueIdentifier,
} from '@dnd-kit/core';
import { SortableContext, verticalListSortingStrategy } from '@dnd-kit/sortable';
import type { ReactNode } from 'react';
import type { Block } from '../timeline/block';
import { OWN_BLOCK_TITLE } from './draft';

const upAndDown: Modifier = ({ transform }) => ({ ...transform, x: 0 });

/** Centres the block on its neighbour. The library's own step goes wrong when heights differ. */
function stepAmong(keys: UniqueIdentifier[]): KeyboardCoordinateGetter {
  return (event, { active, currentCoordinates, context }) => {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.code];
    if (!step) return undefined;
    event.preventDefault();
    const { over, droppableRects, collisionRect } = context;
    const next = droppableRects.get(keys[keys.indexOf(over?.id ?? active) + step] ?? '');
    if (!next || !collisionRect) return undefined;
    return { x: currentCoordinates.x, y: next.top + (next.height - collisionRect.height) / 2 };
  };
}

interface SortableBlocksProps {
  blocks: Block[];
  onMove: (key: string, places: number) => void;
  children: ReactNode;
}

export function SortableBlocks({ blocks, onMove, children }: SortableBlocksProps): ReactNode {
  const keys = blocks.map(({ key }) => key);
  const sensors = useSensors(
    useSensor(PointerSensor, { activationConstraint: { distance: 4 } }),
    useSensor(KeyboardSensor, { coordinateGetter: stepAmong(keys), scrollBehavior: 'auto' }),
  );
  type Item = { id: UniqueIdentifier };
  const indexOf = ({ id }: Item): number => keys.indexOf(String(id));
  const name = (item: Item): string => blocks[indexOf(item)]?.title.trim() || OWN_BLOCK_TITLE;
  const place = (item: Item): string => `place ${indexOf(item) + 1} of ${keys.length}`;
  const announcements: Announcements = {
    onDragStart: ({ active }) => `Picked up ${name(active)}, in ${place(active)}.`,
    onDragOver: ({ active, over }) => `${name(active)} is over ${place(over ?? active)}.`,
    onDragEnd: ({ active, over }) => `${name(active)} is now in ${place(over ?? active)}.`,
    onDragCancel: ({ active }) => `${name(active)} stays in ${place(active)}.`,
  };
  return (
    <DndContext
      sensors={sensors}
      collisionDetection={closestCenter}
      modifiers={[upAndDown]}
      accessibility={{ announcements }}
      onDragEnd={({ active, over }) => {
        if (over && over.id !== active.id)
          onMove(String(active.id), indexOf(over) - indexOf(active));
      }}
    >
      <SortableContext items={keys} strategy={verticalListSortingStrategy}>
        <ol aria-label="Blocks" className="flex flex-col gap-3 empty:hidden">
          {children}
        </ol>
      </SortableContext>
    </DndContext>
  );
}
