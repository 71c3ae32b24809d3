import { activeShare, isQueue, type Organization } from './organization';
import { findProblem, type Problem } from './problems';
import { isSameArea } from './space';
import type { PlannableDrill, Wish } from './terms';
import { isOnTopic, relatedTo } from './topics';

/** A drill, and how it would be run with the squad. */
export interface Candidate<T extends PlannableDrill = PlannableDrill> {
  drill: T;
  organization: Organization;
}

export interface Taste {
  players: number;
  /** The category that the practice is about, and whether the coach asked for it. */
  topic: string | null;
  isTopicAsked: boolean;
  problem: Problem | null;
  related: readonly string[];
  /** The ids of the drills in the member's last plans. */
  recent: ReadonlySet<string>;
  /** Varies the choice. Without a seed, scores have no random part. */
  seed?: number | string;
  /** Takes the place of `appealOf` for these drills. A season adds what the team has done so far. */
  appeal?: ReadonlyMap<PlannableDrill, number>;
}

/** `theme` serves as the topic if the coach asked for none. */
export function tasteFor(wish: Wish, theme: string | null = null): Taste {
  const problem = findProblem(wish.problem);
  const asked = problem?.categories[0] ?? wish.category ?? null;
  return {
    players: wish.players,
    topic: asked ?? theme,
    isTopicAsked: asked !== null,
    problem,
    related: relatedTo(asked, problem),
    recent: new Set(),
  };
}

/** A topic that the coach asked for matters most. Recent use matters more than the random part. */
const WEIGHT = {
  askedTopic: 24,
  relatedTopic: 9,
  theme: 2,
  mainCategory: 1,
  own: 2,
  keepersOnly: -40,
  recent: -5,
  chance: 3,
  queue: -3,
  waiting: -3,
  shrunk: -1,
  standIns: -0.3,
  followsOn: 1,
  coneMoves: -1.5,
  manyGroups: -2,
};

/** The part of a drill's score that is quick to work out, because it ignores how the drill is run. */
export function appealOf(drill: PlannableDrill, taste: Taste): number {
  const { topic, problem, related } = taste;
  let score = taste.seed === undefined ? 0 : WEIGHT.chance * chance(`${taste.seed} ${drill.id}`);
  if (isOnTopic(drill, topic, problem)) {
    score += taste.isTopicAsked ? WEIGHT.askedTopic : WEIGHT.theme;
  } else {
    const nearness = related.findIndex((it) => drill.categories.includes(it));
    if (nearness !== -1) score += WEIGHT.relatedTopic - nearness;
  }
  if (drill.categories[0] === topic) score += WEIGHT.mainCategory;
  if (drill.own) score += WEIGHT.own;
  if (drill.position === 'Goalkeeper' && topic !== 'Goalkeeping') score += WEIGHT.keepersOnly;
  return taste.recent.has(drill.id) ? score + WEIGHT.recent : score;
}

/** How well a drill would do next to `neighbour`. Scores are only for comparing with each other. */
export function scoreOf(
  candidate: Candidate,
  neighbour: Candidate | undefined,
  taste: Taste,
): number {
  const { drill, organization } = candidate;
  let score = taste.appeal?.get(drill) ?? appealOf(drill, taste);
  score += WEIGHT.waiting * (1 - activeShare(organization, taste.players));
  if (isQueue(organization, taste.players)) score += WEIGHT.queue;
  if (organization.isShrunk) score += WEIGHT.shrunk;
  if (organization.doneWithout.length > 0) score += WEIGHT.standIns;
  // One volunteer can watch only so many groups.
  score += WEIGHT.manyGroups * Math.min(1, (organization.groups.length - 1) / 8);
  if (neighbour) {
    if (drill.categories.some((it) => neighbour.drill.categories.includes(it)))
      score += WEIGHT.followsOn;
    score += WEIGHT.coneMoves * Math.min(1, coneMoves(organization, neighbour.organization) / 20);
  }
  return score;
}

/** The `count` best. Ties go by id, so the order of `candidates` doesn't matter. */
export function best<T extends { drill: { id: string } }>(
  candidates: readonly T[],
  count: number,
  score: (candidate: T) => number,
): T[] {
  const top: { candidate: T; score: number }[] = [];
  for (const candidate of candidates) {
    const entry = { candidate, score: score(candidate) };
    const place = top.findIndex(
      (it) =>
        entry.score > it.score ||
        (entry.score === it.score && candidate.drill.id < it.candidate.drill.id),
    );
    top.splice(place === -1 ? top.length : place, 0, entry);
    top.length = Math.min(top.length, count);
  }
  return top.map(({ candidate }) => candidate);
}

/** Estimates how many cones must be moved between two drills. A new area moves all of them. */
function coneMoves(a: Organization, b: Organization): number {
  const cones = ({ equipment }: Organization): number => equipment.cones ?? 0;
  return isSameArea(a.area, b.area) ? Math.abs(cones(a) - cones(b)) : Math.max(cones(a), cones(b));
}

const OPPOSED = /^(1v1|Defending|Transition|Possession|Rondos|Pressing|Counterattack|Rest Defense)/;
const LEVEL_DEMAND = { Beginner: 0, Intermediate: 1, Advanced: 2 };

/** Higher for opposed play, larger groups and a higher level. Activities are run in this order. */
export function likenessToAMatch({ categories, level, playersMin }: PlannableDrill): number {
  const isOpposed = categories.some((category) => OPPOSED.test(category));
  return (isOpposed ? 2 : 0) + (level ? LEVEL_DEMAND[level] : 0) + Math.log2(playersMin ?? 1);
}

/** From 0 to 1, and always the same for one text: FNV-1a, with its bits mixed once more. */
export function chance(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at += 1)
    hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d);
  return ((hash ^ (hash >>> 13)) >>> 0) / 2 ** 32;
}
