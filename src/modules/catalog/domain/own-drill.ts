import { AppError } from '../../../kernel/errors';
import { LIMITS } from '../../../shared/input/limits';
import { isUploadKey } from '../../../shared/media/addresses';
import type { Drill, DrillContent } from './drill';
import type { FoundDrill } from './drill-reader';
import type { DrillSummary } from './drill-summary';
import type { Listing } from './search/listing';

/** The fields that only the library's owner sets. */
export const LIBRARY_FIELDS = [
  'id',
  'thumbnail',
  'pdf',
  'isPro',
  'published',
  'publishAt',
] as const;

export type OwnContent = Omit<DrillContent, (typeof LIBRARY_FIELDS)[number]>;

export interface StoredOwnDrill {
  drill: Drill;
  isDeleted: boolean;
}

export interface DeletedDrill {
  id: string;
  title: string;
  deletedAt: Date;
}

/** Names each field, so that nothing is copied because it was added to a drill later. */
export function contentOf(drill: OwnContent): OwnContent {
  return {
    title: drill.title,
    description: drill.description,
    categories: drill.categories,
    tags: drill.tags,
    level: drill.level,
    position: drill.position,
    objectives: drill.objectives,
    // An upload stays with its drill, which decides who may watch how much of it.
    video: isUploadKey(drill.video) ? '' : drill.video,
    ageMin: drill.ageMin,
    ageMax: drill.ageMax,
    playersMin: drill.playersMin,
    playersMax: drill.playersMax,
    playersAtOnce: drill.playersAtOnce,
    minutes: drill.minutes,
    area: drill.area,
    areaSizes: drill.areaSizes,
    equipment: drill.equipment,
    equipmentCounting: drill.equipmentCounting,
    optionalKit: drill.optionalKit,
    phase: drill.phase,
    involvesHeading: drill.involvesHeading,
    preventsInjury: drill.preventsInjury,
    oddRole: drill.oddRole,
    setup: drill.setup,
    steps: drill.steps,
    coachingPoints: drill.coachingPoints,
    keyWords: drill.keyWords,
    questions: drill.questions,
    progressions: drill.progressions,
    regressions: drill.regressions,
    diagram: drill.diagram,
  };
}

/** Each field's own limit would allow a member half a gigabyte, which an export has to hold. */
export function assertFits(drill: OwnContent): void {
  const bytes = Buffer.byteLength(JSON.stringify(contentOf(drill)));
  if (bytes <= LIMITS.ownDrillBytes) return;
  const kilobytes = (size: number): string => `${Math.ceil(size / 1024)} KB`;
  throw new AppError(
    'too_large',
    `A drill's text and diagram can take ${kilobytes(LIMITS.ownDrillBytes)} together, and this one takes ${kilobytes(bytes)}. Shorten the text, or remove steps from the diagram.`,
  );
}

/** For somebody who meets it in a plan. They are not told of the coach's other drills. */
export function asAnothers(summary: DrillSummary, isSourceOwn: boolean): DrillSummary {
  if (!summary.own) return summary;
  const source = isSourceOwn ? null : summary.own.source;
  return { ...summary, own: { ...summary.own, isYours: false, source } };
}

export type FoundOwnDrill = FoundDrill & { coachId: string; isSourceOwn: boolean };

/** The read side. It gives drills as their coach sees them, and no deleted one unless it says so. */
export abstract class OwnDrillReader {
  /** Costs next to nothing. It changes with this coach's drills, and with those of a few others. */
  abstract revisionFor(coachId: string): Promise<string>;
  /** Changes only with this coach's drills. Null if they have none. */
  abstract stampOf(coachId: string): Promise<string | null>;
  /** Their summaries have no sketch, and only the start of a long text. */
  abstract listingsOf(coachId: string): Promise<Listing[]>;
  abstract summaries(uids: number[]): Promise<Map<number, DrillSummary>>;
  abstract find(id: string): Promise<FoundOwnDrill | null>;
  abstract byUids(uids: number[]): Promise<FoundOwnDrill[]>;
  /** Oldest first, with only a few in memory at a time. */
  abstract allOf(coachId: string): AsyncIterable<FoundOwnDrill>;
  /** The last deleted first. */
  abstract deletedOf(coachId: string): Promise<DeletedDrill[]>;
  abstract uidsOf(ids: string[], coachIds: string[]): Promise<Map<string, number>>;
  abstract titlesOf(uids: number[]): Promise<Map<number, { id: string; title: string }>>;
  /** Of deleted drills too. */
  abstract coachesOf(uids: number[]): Promise<Map<number, string>>;
}

/** The write side. A drill's coach is its `createdBy`. */
export abstract class OwnDrillStore {
  abstract byId(id: string): Promise<StoredOwnDrill | null>;
  /** Without the deleted ones. */
  abstract count(coachId: string): Promise<number>;
  /** Gives the drill its uid. A copy descends from the same drill of the library as its source. */
  abstract add(drill: Drill, source: FoundDrill | null): Promise<void>;
  abstract update(drill: Drill): Promise<void>;
  /** Null restores it. */
  abstract setDeleted(uid: number, at: Date | null): Promise<void>;
  /** Keeps only the coach's latest deleted drills. */
  abstract trimDeleted(coachId: string, most: number): Promise<void>;
  abstract forgetDeleted(before: Date): Promise<void>;
}
