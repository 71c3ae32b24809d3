import { PencilLine, Trash2, Undo2 } from 'lucide-react';
import { lazy, Suspense, use, useMemo, useRef, useState, type ReactNode } from 'react';
import { useController, useFormContext, useWatch } from 'react-hook-form';
import type { Diagram } from '@shared/diagram/document';
import { sceneAt } from '@shared/diagram/scene';
import { ScenePicture } from '@/components/scene-picture';
import { Button } from '@/components/ui/button';
import { FormUnits } from '@/features/units/typed-length';
import { countOf } from '@/lib/format';
import { type Facts, type Suggestion, suggestionsFrom } from './facts-from-diagram';
import { diagramText, drawingIn, type DrillValues } from './form-values';
import { Note } from './note';

export const DIAGRAM_USES =
  'Draw the drill once. It becomes the animation, the thumbnail and the picture on the card.';

const DiagramEditor = lazy(() => import('@/features/diagram-editor/diagram-editor'));

/** While the drawing is `settled`, the form does not point out where the facts differ from it. */
export function DiagramField({ settled }: { settled?: string }): ReactNode {
  const units = use(FormUnits);
  const form = useFormContext<DrillValues>();
  const { field, fieldState } = useController<DrillValues, 'diagram'>({ name: 'diagram' });
  const diagram = useMemo(() => drawingIn(field.value), [field.value]);
  const [isOpen, setOpen] = useState(false);
  const [removed, setRemoved] = useState('');
  const [filled, setFilled] = useState<Suggestion[]>([]);
  const drawnBefore = useRef<Diagram>(null);
  const drawButton = useRef<HTMLButtonElement>(null);

  function fill(suggestions: Suggestion[]): void {
    for (const [name, value] of suggestions.flatMap(({ values }) => Object.entries(values)))
      form.setValue(name as keyof Facts, value, { shouldValidate: form.formState.isSubmitted });
    setFilled(suggestions);
  }

  function open(): void {
    // If a drawing is removed and drawn again, the facts still came from the removed one, so
    // compare with that.
    drawnBefore.current = diagram ?? drawingIn(removed);
    setOpen(true);
  }

  function close(): void {
    setOpen(false);
    const values = form.getValues();
    const drawn = drawingIn(values.diagram);
    fill(
      drawn
        ? suggestionsFrom(drawn, values, drawnBefore.current, units).filter(
            ({ isBlank }) => isBlank,
          )
        : [],
    );
  }

  function replace(text: string): void {
    drawButton.current?.focus();
    setRemoved(text ? '' : field.value);
    setFilled([]);
    field.onChange(text);
  }

  return (
    <>
      {field.value && !diagram && (
        <Note tone="warning">
          This drill has a diagram in a format that can’t be shown or edited here. It stays as it is
          unless you draw a new one.
        </Note>
      )}
      <div className="flex flex-col gap-3 sm:flex-row sm:items-end sm:gap-4">
        {diagram && <Picture diagram={diagram} onClick={open} />}
        <div className="flex flex-wrap gap-2">
          {/* One button in every state, so that it keeps the keyboard focus. */}
          <Button
            ref={drawButton}
            variant={diagram ? 'outline' : 'secondary'}
            aria-label={diagram ? 'Edit diagram' : undefined}
            data-invalid={fieldState.error && true}
            onClick={open}
          >
            <PencilLine /> {diagram ? 'Edit' : 'Draw diagram'}
          </Button>
          {diagram && (
            <Button variant="ghost" aria-label="Remove diagram" onClick={() => replace('')}>
              <Trash2 /> Remove
            </Button>
          )}
          {removed && !field.value && (
            <Button variant="ghost" onClick={() => replace(removed)}>
              <Undo2 /> Bring it back
            </Button>
          )}
        </div>
      </div>
      {fieldState.error && (
        <p role="alert" className="text-sm font-medium text-destructive">
          {fieldState.error.message}
        </p>
      )}
      <div role="status" className="empty:sr-only">
        {filled.length > 0 && (
          <Note tone="success">
            Filled in under Facts:{' '}
            {filled.map(({ fact, words }) => `${fact} (${words})`).join(', ')}.
          </Note>
        )}
      </div>
      {diagram && !isOpen && field.value !== settled && (
        <Offers
          diagram={diagram}
          onAccept={(suggestion) => {
            drawButton.current?.focus({ preventScroll: true });
            fill([suggestion]);
          }}
        />
      )}
      {isOpen && (
        <Suspense fallback={<p role="status">Opening the editor...</p>}>
          <DiagramEditor
            diagram={diagram}
            onChange={(next) => field.onChange(diagramText(next))}
            onClose={close}
          />
        </Suspense>
      )}
    </>
  );
}

function Picture({ diagram, onClick }: { diagram: Diagram; onClick: () => void }): ReactNode {
  const scene = useMemo(() => sceneAt(diagram, 0, { aspect: 16 / 9 }), [diagram]);
  return (
    <ScenePicture
      role="img"
      aria-label={`The diagram, with ${countOf(diagram.steps.length, 'step')}`}
      scene={scene}
      className="w-full cursor-pointer rounded-xl sm:w-96"
      onClick={onClick}
    />
  );
}

interface OffersProps {
  diagram: Diagram;
  onAccept: (suggestion: Suggestion) => void;
}

function Offers({ diagram, onAccept }: OffersProps): ReactNode {
  const [areaLength, areaWidth, playersMin, playersMax, equipment, setup] = useWatch<
    DrillValues,
    ['areaLength', 'areaWidth', 'playersMin', 'playersMax', 'equipment', 'setup']
  >({ name: ['areaLength', 'areaWidth', 'playersMin', 'playersMax', 'equipment', 'setup'] });
  const facts = { areaLength, areaWidth, playersMin, playersMax, equipment, setup };
  const offers = suggestionsFrom(diagram, facts, null, use(FormUnits));
  if (offers.length === 0) return null;
  return (
    <div className="rounded-xl bg-muted px-3 py-2.5 text-sm">
      <p className="font-semibold">The drawing differs from the Facts below</p>
      {offers.map((offer) => (
        <div key={offer.fact} className="mt-1.5 flex items-center justify-between gap-3">
          <p className="first-letter:uppercase">
            {offer.fact} in the drawing: {offer.words}
          </p>
          <Button variant="outline" size="sm" onClick={() => onAccept(offer)}>
            Use {offer.fact}
          </Button>
        </div>
      ))}
    </div>
  );
}
