import {
  Ellipsis,
  FlipHorizontal2,
  FlipVertical2,
  Keyboard,
  LayoutGrid,
  Magnet,
  Pencil,
  Play,
  Redo2,
  Ruler,
  SquareDashedMousePointer,
  Undo2,
} from 'lucide-react';
import { use, useRef, type ReactNode } from 'react';
import { describeArea } from '@shared/format/units';
import { Button } from '@/components/ui/button';
import { DialogTitle } from '@/components/ui/dialog';
import {
  DropdownMenu,
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuTrigger,
} from '@/components/ui/dropdown-menu';
import { FormUnits } from '@/features/units/typed-length';
import { cn } from '@/lib/cn';
import { IconButton } from './controls';
import type { EditorProps } from './editor-props';
import { mirrorThese, selectAll, toggleSnap } from './model/commands';
import { redo, undo } from './model/state';

export type View = 'drawing' | 'templates' | 'preview' | 'area' | 'shortcuts';

interface HeaderProps extends EditorProps {
  /** False until a new drawing has its template. */
  started: boolean;
  isDrawing: boolean;
  onView: (view: View) => void;
  onClose: () => void;
}

export function EditorHeader(props: HeaderProps): ReactNode {
  const { state, run, started, isDrawing, onView, onClose } = props;
  const area = describeArea(state.diagram.pitch, use(FormUnits));
  return (
    <div className="flex items-center gap-1 border-b px-2 py-1.5 sm:px-3">
      <DialogTitle className={cn('px-2 text-lg', isDrawing && 'max-lg:sr-only')}>
        Diagram
      </DialogTitle>
      {isDrawing && (
        <>
          <IconButton label="Undo" busy={state.past.length === 0} onClick={() => run(undo)}>
            <Undo2 />
          </IconButton>
          <IconButton label="Redo" busy={state.future.length === 0} onClick={() => run(redo)}>
            <Redo2 />
          </IconButton>
          <Button
            variant="ghost"
            size="sm"
            className="max-md:hidden"
            onClick={() => onView('area')}
          >
            <Ruler /> Area: {area}
          </Button>
          <Button
            variant={state.snap ? 'secondary' : 'ghost'}
            size="sm"
            className="max-md:hidden"
            aria-pressed={state.snap}
            onClick={() => run(toggleSnap)}
          >
            <Magnet /> Snap
          </Button>
          <MoreMenu {...props} />
        </>
      )}
      <div className="ml-auto flex gap-1.5">
        {started && (
          <Button
            variant="outline"
            size="sm"
            onClick={() => onView(isDrawing ? 'preview' : 'drawing')}
          >
            {isDrawing ? <Play /> : <Pencil />}
            <span className={cn(isDrawing && 'max-[23rem]:sr-only')}>
              {isDrawing ? 'Preview' : 'Back to drawing'}
            </span>
          </Button>
        )}
        <Button variant={started ? 'default' : 'outline'} onClick={onClose}>
          {started ? 'Done' : 'Cancel'}
        </Button>
      </div>
    </div>
  );
}

function MoreMenu({ state, run, onView }: HeaderProps): ReactNode {
  // A dialog opens once the menu has handed the focus back, so that it can return it in turn.
  const wanted = useRef<View | null>(null);
  const want = (view: View): void => {
    wanted.current = view;
  };
  return (
    <DropdownMenu modal={false}>
      <DropdownMenuTrigger asChild>
        <Button variant="ghost" size="sm" className="max-md:w-11">
          <Ellipsis /> <span className="max-md:sr-only">More</span>
        </Button>
      </DropdownMenuTrigger>
      <DropdownMenuContent
        align="start"
        className="max-h-(--radix-dropdown-menu-content-available-height) max-w-80 overflow-y-auto"
        onCloseAutoFocus={() => {
          if (wanted.current) onView(wanted.current);
          wanted.current = null;
        }}
      >
        <DropdownMenuItem onSelect={() => want('area')}>
          <Ruler /> Area and size
        </DropdownMenuItem>
        <DropdownMenuItem onSelect={() => want('templates')}>
          <LayoutGrid /> Templates
        </DropdownMenuItem>
        <DropdownMenuItem onSelect={() => run(toggleSnap)}>
          <Magnet /> Turn snap {state.snap ? 'off' : 'on'}
        </DropdownMenuItem>
        <DropdownMenuItem onSelect={() => run(selectAll)}>
          <SquareDashedMousePointer /> Select all
        </DropdownMenuItem>
        <DropdownMenuItem onSelect={() => run((it) => mirrorThese(it, [], 'x'))}>
          <FlipVertical2 /> Mirror drawing left to right
        </DropdownMenuItem>
        <DropdownMenuItem onSelect={() => run((it) => mirrorThese(it, [], 'y'))}>
          <FlipHorizontal2 /> Mirror drawing top to bottom
        </DropdownMenuItem>
        <DropdownMenuItem onSelect={() => want('shortcuts')}>
          <Keyboard /> Keyboard shortcuts
        </DropdownMenuItem>
      </DropdownMenuContent>
    </DropdownMenu>
  );
}
