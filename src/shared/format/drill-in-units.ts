// Apart from units.ts, which every page loads, because this brings in the diagram format.
import { claimsToBeDiagram, DIAGRAM_LIMITS } from '../diagram/document';
import type { GuidedQuestion } from '../drills/terms';
import { inUnits, type Units } from './units';

const TEXTS = ['description', 'setup'] as const;
const LISTS = [
  'objectives',
  'steps',
  'coachingPoints',
  'keyWords',
  'progressions',
  'regressions',
] as const;

type DrillTexts = Partial<
  Record<(typeof TEXTS)[number], string> &
    Record<(typeof LISTS)[number], string[]> & { questions: GuidedQuestion[]; diagram: unknown }
>;

/**
 * A copy of a drill for showing, never for saving. Its title is a name and stays as it is, and its
 * numbers stay in metres: show those with `describeArea`.
 */
export function drillInUnits<Drill extends DrillTexts>(drill: Drill, units: Units): Drill {
  const say = (text: string): string => inUnits(text, units);
  const texts: DrillTexts = {};
  for (const field of TEXTS) if (drill[field]) texts[field] = say(drill[field]);
  for (const field of LISTS) if (drill[field]) texts[field] = drill[field].map(say);
  if (drill.questions) {
    texts.questions = drill.questions.map((it) => ({
      question: say(it.question),
      answer: say(it.answer),
    }));
  }
  if (drill.diagram) texts.diagram = diagramInUnits(drill.diagram, units);
  return { ...drill, ...texts };
}

/** Converts a diagram's captions and notes. The diagram need not have been checked yet. */
export function diagramInUnits<Stored>(diagram: Stored, units: Units): Stored {
  if (!claimsToBeDiagram(diagram)) return diagram;
  const { steps, elements } = diagram as Record<string, unknown>;
  const converted = (list: unknown, field: string, longest: number): unknown =>
    Array.isArray(list)
      ? list.map((item: Record<string, unknown> | null) => {
          const text = item?.[field];
          if (typeof text !== 'string') return item;
          // A text that grew past its limit would make the whole diagram invalid.
          const said = inUnits(text, units);
          return { ...item, [field]: said.length > longest ? text : said };
        })
      : list;
  return {
    ...diagram,
    steps: converted(steps, 'caption', DIAGRAM_LIMITS.caption),
    elements: converted(elements, 'text', DIAGRAM_LIMITS.text),
  };
}
