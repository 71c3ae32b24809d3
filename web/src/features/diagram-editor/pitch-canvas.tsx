import { ZoomIn, ZoomOut } from 'lucide-react';
import { use, useEffect, useId, useMemo, type ReactNode, type RefObject } from 'react';
import { distance } from '@shared/diagram/geometry';
import { layoutOf } from '@shared/diagram/layout';
import { sceneAt } from '@shared/diagram/scene';
import { SCREEN } from '@shared/diagram/theme';
import { describeArea } from '@shared/format/units';
import { ScenePicture } from '@/components/scene-picture';
import { preventTouchScroll } from '@/lib/prevent-touch-scroll';
import { FormUnits } from '@/features/units/typed-length';
import { IconButton } from './controls';
import type { EditorProps } from './editor-props';
import { type Press, tap } from './model/gestures';
import { ghostsOf } from './model/ghosts';
import { handlesOf } from './model/handles';
import { startOf, thingAt } from './model/hit-testing';
import { cursorOf, pitchKeyFor } from './model/keys';
import type { EditorState } from './model/state';
import { PitchOverlay } from './pitch-overlay';
import { useCamera } from './use-camera';
import { usePointers } from './use-pointers';

interface PitchCanvasProps extends EditorProps {
  ref: RefObject<HTMLDivElement | null>;
}

/** Plain grass, which the box around the picture can continue. */
const THEME = { ...SCREEN, stripe: SCREEN.grass };

export function PitchCanvas({ ref, state, run }: PitchCanvasProps): ReactNode {
  const units = use(FormUnits);
  const help = useId();
  const { pitch } = state.diagram;
  const { view, unitsPerPixel, isZoomed, toPitch, pinch, toggleZoom } = useCamera(
    ref,
    pitch,
    state.cursor?.at,
  );
  const metresPerPixel = unitsPerPixel / layoutOf(pitch).scale;
  const { dragged, hover, handlers } = usePointers({
    state,
    run,
    toPitch,
    metresPerPixel,
    onPinch: pinch,
  });
  useEffect(() => preventTouchScroll(ref.current), [ref]);

  const shown = dragged?.state ?? state;
  // Between its two taps, a line follows the mouse or the cursor.
  const aim = hover ?? (state.cursor && { at: state.cursor.at, reach: 0, adds: false });
  const { diagram } = !dragged && state.from && aim ? tap(state, aim) : shown;
  const { shapes } = useMemo(
    () =>
      sceneAt(diagram, startOf(diagram, state.step), {
        size: describeArea(diagram.pitch, units),
        theme: THEME,
        ghosts: ghostsOf(diagram, state.step),
      }),
    [diagram, state.step, units],
  );

  return (
    <div className="relative min-h-0 flex-1" style={{ background: SCREEN.grass }}>
      <div
        ref={ref}
        role="application"
        tabIndex={0}
        aria-label="Pitch"
        aria-describedby={help}
        className="absolute inset-0 touch-none -outline-offset-2 outline-bib select-none [-webkit-touch-callout:none]"
        style={{ cursor: dragged ? 'grabbing' : mouseCursor(state, hover) }}
        onKeyDown={(event) => {
          const command = pitchKeyFor(event);
          if (!command) return;
          event.preventDefault();
          run(command);
        }}
        {...handlers}
      >
        <ScenePicture aria-hidden scene={{ view, shapes }} className="size-full">
          <PitchOverlay state={shown} box={dragged?.box} pixel={unitsPerPixel} />
        </ScenePicture>
      </div>
      <IconButton
        label={isZoomed ? 'Show the whole area' : 'Zoom in'}
        className="absolute top-0 right-0 text-white outline-bib hover:bg-black/25"
        onClick={() => toggleZoom(cursorOf(state))}
      >
        {isZoomed ? <ZoomOut /> : <ZoomIn />}
      </IconButton>
      <p id={help} hidden>
        Arrow keys move the cursor, N takes it to the next thing, and Enter uses the tool there. A
        question mark lists all shortcuts.
      </p>
    </div>
  );
}

function mouseCursor(state: EditorState, hover: Press | null): string {
  const { diagram, step, tool } = state;
  if (hover && handlesOf(state).some(({ at }) => distance(at, hover.at) <= hover.reach))
    return 'grab';
  if (tool !== 'move' && tool !== 'several') return 'crosshair';
  return hover && thingAt(diagram, step, hover.at, hover.reach) ? 'grab' : 'default';
}
