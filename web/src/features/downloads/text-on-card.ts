import { readDiagram } from '@shared/diagram/validate';
import { printsSummary, wordsIn } from '@shared/printing/printable';
import type { Drill } from '@/api/drills';

/** The owner's words on a drill's card. Empty if the drill is locked or has no card. */
export function textOnCard(drill: Drill): string {
  const diagram = readDiagram(drill.diagram);
  const {
    setup,
    steps = [],
    coachingPoints,
    keyWords,
    questions = [],
    regressions,
    progressions,
  } = drill;
  if (!diagram && steps.length === 0) return '';
  const hasSummary = printsSummary(diagram !== null, steps.length > 0);
  return [
    [drill.title, setup],
    hasSummary ? [drill.description, ...drill.objectives] : [],
    Object.keys(drill.equipment),
    wordsIn(diagram),
    questions.flatMap(({ question, answer }) => [question, answer]),
    ...[steps, coachingPoints, keyWords, regressions, progressions],
  ]
    .flat()
    .join('\n');
}
