import type { Units } from '../../../shared/format/units';
import { type MarkedBlock, markingOf } from '../../../shared/planning/grid-pictures';
import { describeKit } from '../../../shared/planning/kit';
import { describeBlockArea } from '../../../shared/planning/plan-words';
import type { Table, TableRow } from '../../printing';
import {
  clockAt,
  describePractice,
  describeVariation,
  describeWaterBreak,
  guideOf,
  type Variation,
  type WrittenBlock,
  type WrittenPlan,
} from '../domain/wording';

interface Overview {
  plan: Omit<WrittenPlan, 'blocks'> & { blocks: (WrittenBlock & Variation & MarkedBlock)[] };
  url: string;
  units: Units;
  /** For each block, why its drill has no card. */
  cardNotes: (string | null)[];
  /** Why no card follows at all. */
  notice: string | null;
}

/** The page that a coach holds: what to bring, and who does what when. */
export function overviewPage(overview: Overview): Table {
  const { plan, url, units } = overview;
  return {
    title: plan.title,
    subtitle: [describeDay(plan), describePractice(plan, units)].filter(Boolean).join(' · '),
    url,
    invitation: 'Open this plan at',
    rows: rowsOf(overview),
    grids: { blocks: plan.blocks.map(markingOf), space: plan.space, units },
    writingHeading: 'On the day',
  };
}

function rowsOf({ plan, cardNotes, notice, units }: Overview): TableRow[] {
  const labelled = (label: string, text: string | null): TableRow[] =>
    text ? [{ cells: [[[label, 'accent']], [[text, 'plain']]], isTinted: true }] : [];
  return [
    ...guideOf(plan).flatMap(([label, text]) => labelled(label, text)),
    ...labelled('Bring', describeKit(plan.kit, plan.uncounted)),
    ...plan.blocks.map((block, at) => blockRow(plan, block, cardNotes[at] ?? null, units)),
    ...labelled('Notes', plan.notes),
    ...labelled('Cards', notice),
  ];
}

function blockRow(
  plan: WrittenPlan,
  block: WrittenBlock & Variation,
  cardNote: string | null,
  units: Units,
): TableRow {
  const { phase, warning } = block;
  const kit = describeKit(block.equipment, block.uncounted);
  return {
    cells: [
      [
        [clockAt(plan, block.startsAt), 'strong'],
        [`${block.minutes} min`, 'quiet'],
      ],
      [
        [block.title, 'strong'],
        [phase && phase.charAt(0).toUpperCase() + phase.slice(1), 'quiet'],
        [describeBlockArea(block, units), 'plain'],
      ],
      [
        [block.grouping, 'plain'],
        [block.adaptations.join(' '), 'plain'],
        [describeVariation(block), 'plain'],
        [warning && `Check: ${warning}`, 'strong'],
        [kit && `Kit: ${kit}.`, 'quiet'],
        [block.notes && `Note: ${block.notes}`, 'plain'],
        [describeWaterBreak(plan, block), 'accent'],
        [cardNote, 'quiet'],
      ],
    ],
  };
}

function describeDay({ date, time }: WrittenPlan): string {
  const day =
    date && new Date(date).toLocaleDateString('en', { dateStyle: 'full', timeZone: 'UTC' });
  return [day, time].filter(Boolean).join(', ');
}
