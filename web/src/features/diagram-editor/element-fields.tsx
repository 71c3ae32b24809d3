import {
  DIAGRAM_LIMITS,
  type DiagramElement,
  type Goal,
  isGoal,
  type Note,
  type Player,
  type Team,
  TEAMS,
  type Zone,
} from '@shared/diagram/document';
import { goalWidth } from '@shared/diagram/layout';
import { RotateCw } from 'lucide-react';
import { use, useEffect, useRef, type ReactNode } from 'react';
import { UNIT_SYMBOLS } from '@shared/format/units';
import { Button } from '@/components/ui/button';
import { Input } from '@/components/ui/input';
import { Select } from '@/components/ui/select';
import { FormUnits } from '@/features/units/typed-length';
import { Labelled, SizeInput } from './controls';
import type { EditorProps } from './editor-props';
import { SMALLEST_EXTENT } from './model/area';
import { change, setTeam, setWords, turnGoal } from './model/commands';
import { adjust } from './model/state';
import { TOOLS } from './model/tools';

type Props<Element> = EditorProps & { element: Element };

export function ElementFields({ element, ...editor }: Props<DiagramElement>): ReactNode {
  if (element.kind === 'player') return <PlayerFields element={element} {...editor} />;
  if (element.kind === 'text') return <TextField element={element} {...editor} />;
  if (element.kind === 'zone') return <ZoneFields element={element} {...editor} />;
  return isGoal(element) && <GoalFields element={element} {...editor} />;
}

function PlayerFields({ element, run }: Props<Player>): ReactNode {
  return (
    <>
      <Labelled label="Label">
        <Input
          className="w-16 font-normal"
          autoComplete="off"
          value={element.label}
          onFocus={({ target }) => target.select()}
          onChange={({ target: { value } }) => run((it) => setWords(it, value))}
        />
      </Labelled>
      <Labelled label="Team">
        <Select
          className="font-normal"
          value={element.team}
          onChange={({ target: { value } }) => run((it) => setTeam(it, value as Team))}
        >
          {TEAMS.map((team) => (
            <option key={team} value={team}>
              {TOOLS[team].label}
            </option>
          ))}
        </Select>
      </Labelled>
    </>
  );
}

function TextField({ element, state, run }: Props<Note>): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  // A text that was just placed is there to be typed over.
  const isPlacing = state.tool === 'text';
  useEffect(() => {
    if (isPlacing) input.current?.focus();
  }, [isPlacing]);
  return (
    <Labelled label="Text">
      <Input
        ref={input}
        className="w-52 font-normal sm:landscape:w-full"
        autoComplete="off"
        value={element.text}
        onFocus={({ target }) => target.select()}
        onChange={({ target: { value } }) => run((it) => setWords(it, value))}
      />
    </Labelled>
  );
}

interface SizeFieldProps extends Props<Goal | Zone> {
  side: 'length' | 'width';
  value: number;
  most: number;
}

function SizeField({ element, side, value, most, run }: SizeFieldProps): ReactNode {
  const symbol = UNIT_SYMBOLS[use(FormUnits)];
  return (
    <Labelled label={`${side === 'length' ? 'Length' : 'Width'} (${symbol})`}>
      <SizeInput
        value={value}
        least={SMALLEST_EXTENT}
        most={most}
        onChange={(metres) =>
          run((it) => change(it, { ...element, [side]: metres }, `${side} ${element.id}`))
        }
        onRefuse={(warning) => run((it) => adjust(it, { warning }))}
      />
    </Labelled>
  );
}

function GoalFields(props: Props<Goal>): ReactNode {
  const { element, run } = props;
  const width = goalWidth(element, 0);
  return (
    <>
      <Button variant="outline" size="sm" onClick={() => run(turnGoal)}>
        <RotateCw /> Turn
      </Button>
      <SizeField {...props} side="width" value={width} most={DIAGRAM_LIMITS.goalWidth} />
    </>
  );
}

function ZoneFields(props: Props<Zone>): ReactNode {
  const { element, state, run } = props;
  const { pitch } = state.diagram;
  return (
    <>
      <SizeField {...props} side="length" value={element.length} most={pitch.length} />
      <SizeField {...props} side="width" value={element.width} most={pitch.width} />
      <Labelled label="Round">
        <input
          type="checkbox"
          className="size-6 accent-primary"
          checked={element.round ?? false}
          onChange={({ target: { checked } }) =>
            run((it) => change(it, { ...element, round: checked }))
          }
        />
      </Labelled>
    </>
  );
}
