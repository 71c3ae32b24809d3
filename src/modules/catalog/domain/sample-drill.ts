import type { DrillSummary } from './drill-summary';

type Candidate = Pick<
  DrillSummary,
  'isPro' | 'video' | 'phase' | 'playersMax' | 'equipment' | 'contents'
>;

/** More players than this are too small to follow on a phone. */
const SMALL_GAME = 12;

/** Each quality outweighs all that follow it. A small game with goals looks like soccer at a glance. */
function merit({ isPro, video, phase, playersMax, equipment, contents }: Candidate): number {
  const isSmallGame = phase === 'game' && (playersMax ?? Infinity) <= SMALL_GAME;
  return [
    !isPro,
    contents.diagramSteps > 0,
    isSmallGame && Object.keys(equipment).some((item) => item.includes('goal')),
    video !== '',
    contents.steps > 0,
  ].reduce((sum, has) => 2 * sum + Number(has), 0);
}

/** The home page's drill: the first of those that a guest can best watch, and read in full. */
export function chooseSample<Drill extends Candidate>(drills: Drill[]): Drill | undefined {
  let best: { drill: Drill; merit: number } | undefined;
  for (const drill of drills) {
    const its = merit(drill);
    if (!best || its > best.merit) best = { drill, merit: its };
  }
  return best?.drill;
}
