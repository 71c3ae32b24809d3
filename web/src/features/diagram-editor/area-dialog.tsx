import { use, useState, type ReactNode } from 'react';
import { DIAGRAM_LIMITS, type Pitch } from '@shared/diagram/document';
import { UNIT_SYMBOLS } from '@shared/format/units';
import { FormDialog } from '@/components/form-dialog';
import { Button } from '@/components/ui/button';
import { DialogFooter } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { Select } from '@/components/ui/select';
import { LengthInput } from '@/features/units/length-input';
import { describeRange, FormUnits } from '@/features/units/typed-length';
import { toNumber } from '@/lib/parse-input';
import type { EditorProps } from './editor-props';
import { round } from './model/area';
import { setPitch } from './model/commands';

const { shortestSide, longestSide } = DIAGRAM_LIMITS;
const USUAL_SIZES = { full: { length: '105', width: '68' }, half: { length: '68', width: '52.5' } };

function metresIn(text: string): number | null {
  const metres = toNumber(text) ?? NaN;
  return metres >= shortestSide && metres <= longestSide ? round(metres) : null;
}

export function AreaDialog({
  state,
  run,
  onClose,
}: EditorProps & { onClose: () => void }): ReactNode {
  const units = use(FormUnits);
  const { pitch } = state.diagram;
  const [kind, setKind] = useState(pitch.kind);
  const [size, setSize] = useState({ length: String(pitch.length), width: String(pitch.width) });
  const [penaltyArea, setPenaltyArea] = useState(pitch.penaltyArea ?? false);
  const [tried, setTried] = useState(false);

  function apply(): void {
    const [length, width] = [metresIn(size.length), metresIn(size.width)];
    setTried(true);
    if (length === null || width === null) return;
    const marked = kind === 'custom' && penaltyArea && { penaltyArea };
    run((it) => setPitch(it, { kind, length, width, ...marked }, units));
    onClose();
  }

  const sideField = (side: 'length' | 'width', label: string): ReactNode => (
    <Field
      label={`${label} (${UNIT_SYMBOLS[units]})`}
      error={
        tried && metresIn(size[side]) === null
          ? `Enter a number from ${describeRange(shortestSide, longestSide, units)}.`
          : undefined
      }
    >
      {(control) => (
        <LengthInput
          value={size[side]}
          onChange={(metres) => setSize({ ...size, [side]: metres })}
          {...control}
        />
      )}
    </Field>
  );

  return (
    <FormDialog
      title="Area"
      description="The drawing stretches with the area, so nothing is lost."
      onClose={onClose}
    >
      <form
        noValidate
        autoComplete="off"
        className="flex flex-col gap-4"
        onSubmit={(event) => {
          event.preventDefault();
          // React would pass it on to the drill's form, which would save.
          event.stopPropagation();
          apply();
        }}
      >
        <Field label="Markings">
          {(control) => (
            <Select
              value={kind}
              onChange={({ target }) => {
                const chosen = target.value as Pitch['kind'];
                setKind(chosen);
                if (chosen !== 'custom') setSize(USUAL_SIZES[chosen]);
              }}
              {...control}
            >
              <option value="custom">Custom area</option>
              <option value="half">Half pitch</option>
              <option value="full">Full pitch</option>
            </Select>
          )}
        </Field>
        <div className="grid grid-cols-2 gap-4">
          {sideField('length', 'Across')}
          {sideField('width', 'Down')}
        </div>
        {kind === 'custom' && (
          <label className="flex min-h-11 items-center gap-3 font-medium">
            <input
              type="checkbox"
              className="size-6 accent-primary"
              checked={penaltyArea}
              onChange={({ target }) => setPenaltyArea(target.checked)}
            />
            Penalty area at the top
          </label>
        )}
        <DialogFooter>
          <Button variant="outline" onClick={onClose}>
            Cancel
          </Button>
          <Button type="submit">Apply</Button>
        </DialogFooter>
      </form>
    </FormDialog>
  );
}
