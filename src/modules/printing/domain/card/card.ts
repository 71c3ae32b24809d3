import type { Diagram } from '../../../../shared/diagram/document';
import { markedArea } from '../../../../shared/diagram/facts';
import { readDiagram } from '../../../../shared/diagram/validate';
import type { DrillAreas } from '../../../../shared/drills/area';
import {
  describeAtOnce,
  ODD_ROLE_WORDS,
  sizeRows,
  standInFor,
} from '../../../../shared/drills/facts-in-words';
import type { GuidedQuestion, OddRole } from '../../../../shared/drills/terms';
import { drillPath } from '../../../../shared/site/pages';
import type { DrillKit } from '../../../../shared/planning/drill-kit';
import { describeEntry, KIT_ITEMS, listedKit } from '../../../../shared/planning/kit';
import { printsSummary } from '../../../../shared/printing/printable';
import { ageSpan, span } from '../../../../shared/format/span';
import { drillInUnits } from '../../../../shared/format/drill-in-units';
import { describeArea, type Units } from '../../../../shared/format/units';

/** What a card needs to know of a drill. */
export interface CardDrill {
  uid: number;
  summary: Record<
    'ageMin' | 'ageMax' | 'playersMin' | 'playersMax' | 'playersAtOnce' | 'minutes',
    number | null
  > &
    DrillKit &
    DrillAreas & {
      id: string;
      title: string;
      description: string;
      objectives: string[];
      categories: string[];
      level: string | null;
      phase: string | null;
      optionalKit: string[];
      preventsInjury: boolean;
      oddRole: OddRole | null;
      involvesHeading: boolean | null;
    };
  coaching: Record<
    'steps' | 'coachingPoints' | 'keyWords' | 'regressions' | 'progressions',
    string[]
  > & {
    setup: string;
    questions: GuidedQuestion[];
    diagram: unknown;
  };
}

export type Fact = [label: string, value: string];

export interface Section {
  heading: string;
  markers: 'none' | 'numbers' | 'bullets';
  items: string[];
}

/** Everything that a card says. Two equal cards print alike. */
export interface Card {
  siteName: string;
  url: string;
  title: string;
  subtitle: string;
  /** A word or two each. */
  facts: Fact[];
  /** Up to a few lines each. */
  needs: Fact[];
  diagram: Diagram | null;
  sections: Section[];
}

/** In characters. A longer list is a section, which can run over pages. */
const LONGEST_KIT_LINE = 200;

/** Null if the drill has neither steps nor a diagram. */
export function cardOf(
  drill: CardDrill,
  site: { siteName: string; siteUrl: string },
  units: Units,
): Card | null {
  const summary = drillInUnits(drill.summary, units);
  const coaching = drillInUnits(drill.coaching, units);
  const diagram = readDiagram(coaching.diagram);
  if (!diagram && coaching.steps.length === 0) return null;
  const area = summary.area ?? (diagram && markedArea(diagram));
  const sizes = sizeRows({ ...summary, area: null }, units).map((row) => row.join(': '));
  const questions = coaching.questions.map((it) =>
    it.answer ? `${it.question} (${it.answer})` : it.question,
  );
  const hasRoom = printsSummary(diagram !== null, coaching.steps.length > 0);
  const kit = equipmentList(summary);
  const isLongKit = kit.join(', ').length > LONGEST_KIT_LINE;
  const sections: Section[] = [
    { heading: 'About', markers: 'none', items: hasRoom ? [summary.description] : [] },
    { heading: 'Objectives', markers: 'bullets', items: hasRoom ? summary.objectives : [] },
    { heading: 'Equipment', markers: 'bullets', items: isLongKit ? kit : [] },
    { heading: 'Setup', markers: 'none', items: coaching.setup.split('\n') },
    { heading: 'Steps', markers: 'numbers', items: coaching.steps },
    { heading: 'Coaching points', markers: 'bullets', items: coaching.coachingPoints },
    { heading: 'Ask the players', markers: 'bullets', items: questions },
    { heading: 'Make it easier', markers: 'bullets', items: coaching.regressions },
    { heading: 'Make it harder', markers: 'bullets', items: coaching.progressions },
  ];
  return {
    siteName: site.siteName,
    url: site.siteUrl + drillPath(summary.id),
    title: summary.title,
    subtitle: [
      summary.level,
      ...summary.categories,
      summary.involvesHeading && 'Involves heading',
      summary.preventsInjury && 'Helps prevent injury',
    ]
      .filter(Boolean)
      .join(' · '),
    facts: known([
      ['Ages', ageSpan(summary.ageMin, summary.ageMax, 'Up to')],
      ['Players', span(summary.playersMin, summary.playersMax, 'Up to')],
      ['Minutes', summary.minutes?.toString()],
      ['Area', area && describeArea(area, units)],
      ['Phase', summary.phase?.replace(/^./, (letter) => letter.toUpperCase())],
    ]),
    needs: known([
      ['Equipment', isLongKit ? null : kit.join(', ')],
      [sizes.length > 1 ? 'Other sizes (first that fits)' : 'Other size', sizes.join('; ')],
      ['In a group', describeAtOnce(summary)],
      ['Odd numbers', summary.oddRole && ODD_ROLE_WORDS[summary.oddRole]],
      ['Key words', coaching.keyWords.join(' · ')],
    ]),
    diagram,
    sections: sections
      .map((section) => ({ ...section, items: section.items.filter((item) => item.trim()) }))
      .filter(({ items }) => items.length > 0),
  };
}

function known(facts: [string, string | null | undefined][]): Fact[] {
  return facts.filter((fact): fact is Fact => Boolean(fact[1]));
}

function equipmentList(drill: CardDrill['summary']): string[] {
  return listedKit(drill).map((entry) => {
    // An item that the owner named may be in any language, so it is not made singular.
    const words =
      entry.by === 'group' && !KIT_ITEMS.some((it) => it === entry.item)
        ? `${entry.item} × ${entry.count}`
        : describeEntry(entry);
    const standIn = standInFor(entry.item, drill.optionalKit);
    return standIn ? `${words} (${standIn})` : words;
  });
}
