import { arrayMove } from '@dnd-kit/sortable';
import { ClipboardList, PencilLine, Plus } from 'lucide-react';
import { lazy, Suspense, useEffect, useState, type ReactNode } from 'react';
import { toast } from 'sonner';
import type { Outline } from '@shared/planning/outline';
import { minutesFor, placeFor } from '@shared/planning/place';
import { PLAN_LIMITS } from '@shared/planning/terms';
import { newWriteId } from '@shared/input/write-id';
import type { Drill } from '@/api/drills';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { EmptyState } from '@/components/empty-state';
import { Button } from '@/components/ui/button';
import { planPath } from '../api';
import { drillActionsOf, isWithinReach } from '../timeline/adapt';
import { drillIdsOf, isFreeText, ofDrill, type Block } from '../timeline/block';
import { AdaptedDrill } from './adapted-drill';
import { BlockEditor } from './block-editor';
import { OWN_BLOCK_TITLE, type Draft, type Edit } from './draft';
import { SortableBlocks } from './sortable-blocks';

const DrillPicker = lazy(() => import('../timeline/drill-picker'));

const UNDO_MS = 12_000;
const OWN_BLOCK = {
  drillId: null,
  drill: null,
  drillRemoved: false,
  title: '',
  phase: null,
  minutes: 5,
  notes: '',
  reason: '',
};

interface BlockListProps {
  planId: string;
  draft: Draft;
  outline: Outline;
  edit: Edit;
}

export function BlockList({ planId, draft, outline, edit }: BlockListProps): ReactNode {
  const [picking, setPicking] = useState<{ replacing?: Block } | null>(null);
  const [confirming, setConfirming] = useState<Block | null>(null);
  const [added, setAdded] = useState<string | null>(null);
  const isFull = draft.blocks.length >= PLAN_LIMITS.blocks;
  const editBlocks = (change: (blocks: Block[]) => Block[]): void =>
    edit(({ blocks }) => ({ blocks: change(blocks) }));
  const address = (more: Record<string, string>): string =>
    [planPath(planId), new URLSearchParams(more).toString()].filter(Boolean).join('?');

  useEffect(() => {
    if (added) document.getElementById(`block-${added}`)?.scrollIntoView({ block: 'center' });
  }, [added]);

  function change(key: string, fields: Partial<Block>): void {
    editBlocks((blocks) => blocks.map((it) => (it.key === key ? { ...it, ...fields } : it)));
  }

  function move(key: string, places: number): void {
    editBlocks((blocks) => {
      const from = blocks.findIndex((it) => it.key === key);
      return arrayMove(blocks, from, from + places);
    });
  }

  function insert(block: Block, at: number): void {
    const isDuplicate = ({ key, drillId }: Block): boolean =>
      key === block.key || (drillId !== null && drillId === block.drillId);
    editBlocks((blocks) =>
      blocks.some(isDuplicate) || blocks.length >= PLAN_LIMITS.blocks
        ? blocks
        : blocks.toSpliced(at, 0, block),
    );
    setAdded(block.key);
  }

  function pick(drill: Drill): void {
    if (picking?.replacing) change(picking.replacing.key, ofDrill(drill));
    else add(drill);
  }

  /** Another device may have removed the block while the copy was being made. */
  function adopt(key: string, copy: Drill): void {
    if (drillIdsOf(draft.blocks).includes(copy.id)) return;
    if (draft.blocks.some((it) => it.key === key)) {
      change(key, ofDrill(copy));
      setAdded(key);
    } else add(copy);
  }

  function add(drill: Drill): void {
    const block = { ...ofDrill(drill), key: newWriteId(), minutes: minutesFor(drill), notes: '' };
    const others = draft.blocks.map((it) => ({ ...it, isFreeText: isFreeText(it) }));
    insert(block, placeFor(others, drill.phase));
  }

  function drop({ key }: Block): void {
    editBlocks((blocks) => blocks.filter((it) => it.key !== key));
  }

  function remove(block: Block, at: number): void {
    // A locked drill or another coach's can't be added, so Undo would fail. Ask first instead.
    if (block.drill && !isWithinReach(block.drill)) {
      setConfirming(block);
      return;
    }
    drop(block);
    const neighbour = draft.blocks[at + 1] ?? draft.blocks[at - 1];
    // The menu that asked for this is about to give the focus back to a button that is gone.
    setTimeout(() =>
      document.getElementById(`block-${neighbour?.key ?? ''}`)?.focus({ preventScroll: true }),
    );
    toast(`Removed ${block.title || OWN_BLOCK_TITLE}`, {
      duration: UNDO_MS,
      action: { label: 'Undo', onClick: () => insert(block, at) },
    });
  }

  return (
    <>
      <AdaptedDrill onCopy={adopt} />
      {draft.blocks.length === 0 && (
        <EmptyState
          icon={ClipboardList}
          title="Nothing in this plan yet."
          text="Add a drill that fits your team, or write a block of your own."
        />
      )}
      <SortableBlocks blocks={draft.blocks} onMove={move}>
        {draft.blocks.map((block, at) => {
          const facts = outline.blocks[at];
          return (
            facts && (
              <BlockEditor
                key={block.key}
                block={block}
                outline={facts}
                time={draft.time}
                isNew={block.key === added}
                drillActions={drillActionsOf(block, address)}
                onChange={(fields) => change(block.key, fields)}
                onMove={(places) => move(block.key, places)}
                onSwap={() => setPicking({ replacing: block })}
                onRemove={() => remove(block, at)}
              />
            )
          );
        })}
      </SortableBlocks>
      <div className="grid grid-cols-2 gap-2">
        <Button variant="secondary" disabled={isFull} onClick={() => setPicking({})}>
          <Plus /> Add a drill
        </Button>
        <Button
          variant="secondary"
          disabled={isFull}
          onClick={() => insert({ ...OWN_BLOCK, key: newWriteId() }, draft.blocks.length)}
        >
          <PencilLine /> Add your own
        </Button>
      </div>
      {isFull && (
        <p className="text-center text-sm text-muted-foreground">
          A plan holds at most {PLAN_LIMITS.blocks} blocks.
        </p>
      )}
      <Suspense>
        {picking && (
          <DrillPicker
            squad={draft}
            replacing={picking.replacing}
            taken={drillIdsOf(draft.blocks)}
            onPick={pick}
            onClose={() => setPicking(null)}
          />
        )}
      </Suspense>
      {confirming && (
        <ConfirmDialog
          title={`Remove ${confirming.title}?`}
          description={
            confirming.drill?.own?.isYours === false
              ? 'It is another coach’s own drill, so you can’t put it back.'
              : 'It is a Pro drill, so you would need Pro to put it back.'
          }
          confirmLabel="Remove"
          destructive
          onConfirm={() => {
            drop(confirming);
            return Promise.resolve();
          }}
          onClose={() => setConfirming(null)}
        />
      )}
    </>
  );
}
