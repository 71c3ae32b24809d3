import { useQuery } from '@tanstack/react-query';
import { useRef, type ReactNode } from 'react';
import { LoadError } from '@/components/load-error';
import {
  Dialog,
  DialogContent,
  DialogDescription,
  DialogHeader,
  DialogTitle,
} from '@/components/ui/dialog';
import { Skeleton } from '@/components/ui/skeleton';
import { fetchDrill } from '../admin-api';
import { DrillEditor, type EditorHandle } from './drill-editor';

interface DrillDialogProps {
  /** The drill to edit. Without it the dialog adds one. */
  drillId?: string;

  onClose: () => void;
}

export default function DrillDialog({ drillId, onClose }: DrillDialogProps): ReactNode {
  const editor = useRef<EditorHandle>(null);
  // Lists leave out the coaching text, and a cached copy may be stale: fetch it once per opening.
  const drill = useQuery({
    queryKey: ['admin', 'drill', drillId],
    queryFn: () => (drillId === undefined ? null : fetchDrill(drillId)),
    initialData: drillId === undefined ? null : undefined,
    staleTime: Infinity,
    gcTime: 0,
  });

  return (
    <Dialog open onOpenChange={() => (editor.current ? editor.current.requestClose() : onClose())}>
      <DialogContent
        className="h-dvh max-h-none w-full max-w-none gap-0 overflow-clip rounded-none border-0 p-0 sm:h-[min(56rem,100dvh-3rem)] sm:w-[calc(100%-3rem)] sm:max-w-3xl sm:rounded-2xl sm:border sm:p-0"
        onInteractOutside={(event) => event.preventDefault()}
      >
        <DialogHeader className="min-h-17 justify-center border-b pr-16 pl-4 sm:pl-6">
          <DialogTitle>{drillId === undefined ? 'Add Drill' : 'Edit Drill'}</DialogTitle>
          <DialogDescription className="sr-only">
            Only the title and the slug are required.
          </DialogDescription>
        </DialogHeader>
        {drill.data !== undefined ? (
          <DrillEditor
            ref={editor}
            drill={drill.data ?? undefined}

            onClose={onClose}
          />
        ) : drill.isError ? (
          <div className="p-4 sm:p-6">
            <LoadError what="this drill" query={drill} />
          </div>
        ) : (
          <div role="status" className="flex flex-col gap-6 p-4 sm:p-6">
            <span className="sr-only">Loading drill...</span>
            <Skeleton className="h-16" />
            <Skeleton className="h-16" />
            <Skeleton className="h-32" />
          </div>
        )}
      </DialogContent>
    </Dialog>
  );
}
