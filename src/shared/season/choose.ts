// Chooses the drills of one practice in a season. The planner makes the line-up; this tells it what the
// team has done, and what is planned for later.
import { MAKESHIFT } from '../planning/kit';
import { keepsPace } from '../planning/pace';
import { appealOf, best, type Candidate, type Taste } from '../planning/preferences';
import { practiceFrom, practiceOf, type SuggestedBlock } from '../planning/suggest';
import type { PracticeRequest } from '../planning/terms';
import { isOnTopic } from '../planning/topics';
import { type History, MOST_USES, type SeasonDrill } from './history';
import type { Appealing, Shelves, Topic } from './shelves';

interface Occasion<T extends SeasonDrill> {
  /** The practice's place in the season. */
  at: number;
  request: PracticeRequest & Topic;
  /** The drills that it had before and that still fit, in their order. */
  kept: Candidate<T>[];
  /** Nothing was taken from `kept`, and it was chosen for this topic and length. */
  isIntact: boolean;
  /** Rated drills that should come back in it. */
  recalled: Candidate<T>[];
  /** Whether one activity should be one that the team knows. */
  revisits: boolean;
  needsInjuryPrevention: boolean;
  /** See `appetiteOf`. */
  appetite: number;
  history: History;
  /** How often a drill is in the window's later practices: all of them, or those that can't change. */
  usesAhead: (drillId: string, among: 'all' | 'fixed') => number;
}

/** On the scale of the planner's own weights, where being on the topic is worth 24. */
const WEIGHT = {
  recalled: 120,
  kept: 60,
  /** A worn drill is kept only in preference to another worn one. */
  keptThoughWorn: 5,
  revisited: 12,
  eachUse: -7,
  justDone: -7,
  makeshift: -7,
  mainlyOnTopic: 2,
  otherSpecialty: -18,
  nearlyOutgrown: -3,
  spentGame: -4,
  spent: -30,
  ratedOut: -100,
  overused: -300,
  preventsInjury: 3,
  level: 1.5,
};
/** A throw-in drill also trains the first touch, but a coach would not call it a first-touch drill. */
const SPECIALTIES = ['Set pieces', 'Goalkeeping'];
const LEVEL_STEP = { Beginner: -1, Intermediate: 0, Advanced: 1 };

export function chooseBlocks<T extends SeasonDrill>(
  shelves: Shelves<T>,
  occasion: Occasion<T>,
): SuggestedBlock<T>[] | null {
  const { request, kept } = occasion;
  const taste = shelves.tasteFor(request);
  const recalled = occasion.recalled.filter(({ drill }) => wearOf(drill, occasion, 'fixed') === 0);
  const asItWas = occasion.isIntact ? practiceOf(kept, request.minutes, taste) : null;
  const isStillGood =
    asItWas &&
    keepsPace(asItWas, request) &&
    kept.every(({ drill }) => wearOf(drill, occasion, 'fixed') === 0) &&
    recalled.every((it) => has(kept, it.drill)) &&
    (!occasion.needsInjuryPrevention || kept[0]?.drill.preventsInjury);
  if (isStillGood) return asItWas;

  const offered = offerFor(shelves, { ...occasion, recalled }, taste);
  const blocks = practiceFrom(
    offered.map(({ candidate }) => candidate),
    () => shelves.all(),
    request,
    { ...taste, appeal: new Map(offered.map((it) => [it.candidate.drill, it.appeal])) },
  );
  const isTheSame = blocks?.length === kept.length && blocks.every((it) => has(kept, it.drill));
  return (isTheSame && asItWas) || blocks;
}

/** The drills that the planner may pick from, each with its appeal on this occasion. */
function offerFor<T extends SeasonDrill>(
  shelves: Shelves<T>,
  occasion: Occasion<T>,
  taste: Taste,
): Appealing<T>[] {
  const { kept, recalled, request } = occasion;
  const own = [...kept, ...recalled.filter((it) => !has(kept, it.drill))];
  const listed = shelves.shortlistFor(request).filter((it) => !has(own, it.candidate.drill));
  const revisited = occasion.revisits ? toRevisit(listed, occasion, taste) : undefined;
  const offered = [
    ...own.map((candidate) => {
      const { drill } = candidate;
      const wear = wearOf(drill, occasion, 'fixed');
      const loyalty = has(recalled, drill) ? WEIGHT.recalled : WEIGHT.kept;
      const bonus = wear === 0 ? loyalty : wear + WEIGHT.keptThoughWorn;
      const appeal = appealOf(drill, taste) + leaningTo(candidate, occasion, 'fixed') + bonus;
      return { candidate, appeal };
    }),
    ...listed.map(({ candidate, appeal }) => {
      const { drill } = candidate;
      const bonus = (drill === revisited ? WEIGHT.revisited : 0) + wearOf(drill, occasion, 'all');
      return { candidate, appeal: appeal + leaningTo(candidate, occasion, 'all') + bonus };
    }),
  ];

  const isFresh = (drill: T): boolean =>
    wearOf(drill, occasion, has(own, drill) ? 'fixed' : 'all') === 0;
  const prevents = (drill: T): boolean =>
    drill.phase === 'warm-up' && !!drill.preventsInjury && isFresh(drill);
  const mustPrevent =
    occasion.needsInjuryPrevention && offered.some((it) => prevents(it.candidate.drill));
  return offered.filter(({ candidate: { drill } }) => {
    // A practice is whole without a cool-down, so a worn one is left out.
    if (drill.phase === 'cool-down') return isFresh(drill);
    return drill.phase !== 'warm-up' || !mustPrevent || prevents(drill);
  });
}

/** The best activity on the topic that the team has done once, and not just now. */
function toRevisit<T extends SeasonDrill>(
  listed: Appealing<T>[],
  { history, at }: Occasion<T>,
  { topic, problem }: Taste,
): T | undefined {
  const known = listed
    .map(({ candidate: { drill }, appeal }) => ({ drill, appeal }))
    .filter(({ drill }) => drill.phase === 'practice' && history.usesBefore(drill.id, at) === 1)
    .filter(({ drill }) => history.restOf(drill.id, at) > 1 && isOnTopic(drill, topic, problem));
  return best(known, 1, ({ appeal }) => appeal)[0]?.drill;
}

/** Zero, or the penalty for a drill that should come back only if nothing else will do. */
function wearOf<T extends SeasonDrill>(
  drill: T,
  { history, at, usesAhead }: Occasion<T>,
  ahead: 'all' | 'fixed',
): number {
  const { isSpent, rating } = history.comebackOf(drill, at);
  const isRatedOut = isSpent && (rating === 'too-easy' || rating === 'too-hard');
  if (drill.phase === 'game') return isRatedOut ? WEIGHT.ratedOut : 0;
  const uses = history.usesBefore(drill.id, at) + usesAhead(drill.id, ahead);
  if (uses >= MOST_USES) return WEIGHT.overused - uses;
  if (isRatedOut) return WEIGHT.ratedOut;
  return isSpent || (!rating && uses > drill.contents.progressions) ? WEIGHT.spent : 0;
}

/** The small preferences: for what is new to the team, and suits its topic, level and cones. */
function leaningTo<T extends SeasonDrill>(
  { drill, organization }: Candidate<T>,
  { history, at, usesAhead, appetite, request }: Occasion<T>,
  ahead: 'all' | 'fixed',
): number {
  let score = WEIGHT.eachUse * (history.usesBefore(drill.id, at) + usesAhead(drill.id, ahead));
  if (history.restOf(drill.id, at) === 1) score += WEIGHT.justDone;
  if (drill.phase === 'game' && history.comebackOf(drill, at).isSpent) score += WEIGHT.spentGame;
  const [mainTopic = ''] = drill.categories;
  if (mainTopic === request.category) score += WEIGHT.mainlyOnTopic;
  else if (SPECIALTIES.includes(mainTopic) && !request.problem) score += WEIGHT.otherSpecialty;
  if (drill.ageMax === request.age) score += WEIGHT.nearlyOutgrown;
  if (organization.equipment[MAKESHIFT]) score += WEIGHT.makeshift;
  if (drill.preventsInjury) score += WEIGHT.preventsInjury;
  return score + (drill.level ? WEIGHT.level * appetite * LEVEL_STEP[drill.level] : 0);
}

function has(candidates: readonly Candidate[], drill: SeasonDrill): boolean {
  return candidates.some((it) => it.drill === drill);
}
