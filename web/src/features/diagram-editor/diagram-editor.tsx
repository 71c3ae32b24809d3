import { Dialog as Primitive } from 'radix-ui';
import {
  useEffect,
  useEffectEvent,
  useMemo,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import type { Diagram } from '@shared/diagram/document';
import { useReturnFocus } from '@/components/ui/use-return-focus';
import { DiagramPlayer } from '@/features/diagram/diagram-player';
import { CloseOnBack, isBack } from '@/lib/back-closes-dialogs';
import { AreaDialog } from './area-dialog';
import { EditorHeader, type View } from './editor-header';
import { chooseTool, startFrom } from './model/commands';
import { escape, shortcutFor } from './model/keys';
import { type Command, diagramToSave, initialState } from './model/state';
import { EMPTY_GRID } from './model/templates';
import { PitchCanvas } from './pitch-canvas';
import { SelectionPanel } from './selection-panel';
import { ShortcutsDialog } from './shortcuts-dialog';
import { StatusLine } from './status-line';
import { StepsPanel } from './steps-panel';
import { TemplatePicker } from './template-picker';
import { ToolPalette } from './tool-palette';

interface DiagramEditorProps {
  /** The drawing to start from. Without one, the editor opens at its templates. */
  diagram: Diagram | null;
  /** Called after every edit, so that closing or reloading loses nothing. */
  onChange: (diagram: Diagram) => void;
  onClose: () => void;
}

export default function DiagramEditor({
  diagram,
  onChange,
  onClose,
}: DiagramEditorProps): ReactNode {
  const [state, run] = useState(() => initialState(diagram ?? EMPTY_GRID.diagram));
  const [started, setStarted] = useState(diagram !== null);
  const [view, setView] = useState<View>(started ? 'drawing' : 'templates');
  const pitch = useRef<HTMLDivElement>(null);
  const returnFocus = useReturnFocus();
  const result = useMemo(() => diagramToSave(state.diagram), [state.diagram]);

  const isEdited = state.past.length + state.future.length > 0;
  const report = useEffectEvent(onChange);
  useEffect(() => {
    if (isEdited) report(result);
  }, [isEdited, result]);

  const isDrawing = view !== 'templates' && view !== 'preview';
  const focusPitch = (): void => pitch.current?.focus();
  useEffect(() => {
    if (isDrawing) pitch.current?.focus();
  }, [isDrawing]);

  function start(template: Diagram): void {
    run(started ? (it) => startFrom(it, template) : initialState(template));
    onChange(template);
    setStarted(true);
    setView('drawing');
  }

  /**
   * Runs a command and moves the focus to the pitch, for a control that disappears or whose work
   * continues there.
   */
  function runOnPitch(command: Command): void {
    focusPitch();
    run(command);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const target = event.target as Element;
    // Menus and dialogs are elsewhere in the page, but their events come through here.
    if (!isDrawing || event.defaultPrevented || !event.currentTarget.contains(target)) return;
    if (target.matches('input:not([type=range], [type=checkbox]), select, textarea')) return;
    const command = shortcutFor(event);
    if (command) runOnPitch(command);
    else if (event.key === '?') setView('shortcuts');
    else return;
    event.preventDefault();
  }

  // Escape is pressed too often while drawing for it to close the editor. Back does close it.
  function onEscape(event: Event): void {
    event.preventDefault();
    if (!started) onClose();
    // A dialog over the editor appears a moment before it listens for Escape, so close it from
    // here.
    else if (view !== 'drawing') setView('drawing');
    else if (isBack(event)) onClose();
    else if (document.activeElement?.matches('input, textarea')) focusPitch();
    else runOnPitch(escape);
  }

  const back = (): void => setView('drawing');
  return (
    <Primitive.Root open onOpenChange={onClose}>
      <Primitive.Portal>
        <Primitive.Overlay className="fixed inset-0 z-50 bg-background">
          <Primitive.Content
            aria-describedby={undefined}
            className="flex h-dvh flex-col overflow-x-hidden bg-card"
            onOpenAutoFocus={(event) => {
              returnFocus.onOpenAutoFocus();
              if (!started) return;
              event.preventDefault();
              focusPitch();
            }}
            onCloseAutoFocus={returnFocus.onCloseAutoFocus}
            onInteractOutside={(event) => event.preventDefault()}
            onEscapeKeyDown={onEscape}
            onKeyDown={onKeyDown}
          >
            <CloseOnBack />
            <EditorHeader {...{ state, run, started, isDrawing, onClose }} onView={setView} />
            {view === 'templates' && <TemplatePicker replaces={started} onChoose={start} />}
            {view === 'preview' && (
              <div className="flex-1 overflow-y-auto bg-background p-3 sm:p-6">
                <div className="mx-auto max-w-4xl">
                  <DiagramPlayer diagram={result} title="Preview" asWritten autoPlay loop />
                </div>
              </div>
            )}
            {isDrawing && (
              <div className="grid min-h-0 flex-1 grid-cols-1 grid-rows-[minmax(11rem,1fr)_auto_auto] sm:landscape:grid-cols-[auto_minmax(0,1fr)_clamp(16.5rem,24vw,21rem)] sm:landscape:grid-rows-1">
                <ToolPalette
                  tool={state.tool}
                  onChoose={(tool) => runOnPitch((it) => chooseTool(it, tool))}
                />
                <div className="row-start-1 flex min-h-0 flex-col sm:landscape:col-start-2">
                  <PitchCanvas ref={pitch} state={state} run={run} />
                  <StatusLine state={state} run={run} />
                </div>
                <div className="flex flex-col sm:landscape:overflow-y-auto sm:landscape:border-l">
                  <SelectionPanel state={state} run={run} onFinish={focusPitch} />
                  <StepsPanel state={state} run={run} onFinish={focusPitch} />
                </div>
              </div>
            )}
            <p role="status" className="sr-only">
              {state.announcement}
            </p>
            {view === 'area' && <AreaDialog state={state} run={run} onClose={back} />}
            {view === 'shortcuts' && <ShortcutsDialog onClose={back} />}
          </Primitive.Content>
        </Primitive.Overlay>
      </Primitive.Portal>
    </Primitive.Root>
  );
}
