import { PLACEHOLDER, printsSummary, unprintableIn, wordsIn } from '@shared/printing/printable';
import { useMemo, type ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { drawingIn, type DrillValues } from './form-values';
import { Note } from './note';

const SHOWN = 12;
const ON_THE_CARD = {
  title: 'Title',
  description: 'Description',
  objectives: 'Objectives',
  setup: 'Setup',
  steps: 'Steps',
  coachingPoints: 'Coaching points',
  keyWords: 'Key words',
  regressions: 'Easier',
  progressions: 'Harder',
} as const;

interface UnprintableNoteProps {
  remedy: string;
  className: string;
}

/** Warns of characters that the generated card would lose. */
export function UnprintableNote({ remedy, className }: UnprintableNoteProps): ReactNode {
  const values = useWatch<DrillValues>();
  const diagram = useMemo(() => drawingIn(values.diagram ?? ''), [values.diagram]);
  const hasSteps = Boolean(values.steps?.trim());
  const hasCard = !values.pdf?.trim() && (diagram !== null || hasSteps);
  const unused = printsSummary(diagram !== null, hasSteps) ? [] : ['description', 'objectives'];

  const texts = [
    ...Object.entries(ON_THE_CARD)
      .filter(([name]) => !unused.includes(name))
      .map(([name, label]) => ({
        label,
        text: values[name as keyof typeof ON_THE_CARD] ?? '',
      })),
    {
      label: 'Questions',
      text: values.questions?.flatMap((it) => [it.question, it.answer]).join('\n') ?? '',
    },
    { label: 'Equipment', text: values.equipment?.map(({ item }) => item).join('\n') ?? '' },
    { label: 'Diagram', text: wordsIn(diagram).join('\n') },
  ];
  const faulty = hasCard ? texts.filter(({ text }) => unprintableIn(text).length > 0) : [];
  const characters = unprintableIn(faulty.map(({ text }) => text).join('\n'));

  return (
    <div role="status" className={className}>
      {characters.length > 0 && (
        <Note tone="warning">
          The card can’t print <bdi>{characters.slice(0, SHOWN).join(' ')}</bdi>
          {characters.length > SHOWN && ' and more'} (in{' '}
          {faulty.map(({ label }) => label).join(', ')}
          ), and will show {PLACEHOLDER} instead. {remedy}
        </Note>
      )}
    </div>
  );
}
