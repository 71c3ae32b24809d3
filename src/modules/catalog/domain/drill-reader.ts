import type { DrillCoaching } from './drill';
import type { DrillIndex } from './drill-index';
import type { DrillSummary } from './drill-summary';
import type { Titled } from './duplicate-titles';

export interface FoundDrill {
  uid: number;
  summary: DrillSummary;
  coaching: DrillCoaching;
  pdf: string;
  /** Whose own drill it is, if it is not the library's. */
  coachId?: string;
}

export const TABLE_CHOICES = {
  status: ['published', 'draft', 'scheduled'],
  access: ['pro', 'free'],
  missing: ['pdf', 'facts', 'video'],
  sort: ['created', 'updated', 'title'],
} as const;

/** What the admin's table of drills asks for. */
export type TableQuery = { q?: string; tag?: string; limit?: number; offset?: number } & {
  [Name in keyof typeof TABLE_CHOICES]?: (typeof TABLE_CHOICES)[Name][number];
};

export interface LibraryOverview {
  total: number;
  pro: number;
  free: number;
  tags: string[];
  categories: string[];
}

export interface PublishedDrill extends Titled {
  description: string;
  isPro: boolean;
}

/** The read side. Lists hold published drills only, unless they say otherwise. */
export abstract class DrillReader {
  /** Changes whenever any drill does. */
  abstract revision(): Promise<string>;
  abstract isInTransaction(): boolean;
  /** Published or not. Also finds a drill by an id that it had earlier. */
  abstract find(id: string): Promise<FoundDrill | null>;
  /** Every drill as it is now, unpublished ones too. It is worth keeping until the revision changes. */
  abstract index(): Promise<DrillIndex>;
  /** Of unpublished drills too. `matching` holds the uids that the query's words found, if it has any. */
  abstract table(
    query: TableQuery,
    failedVideos: string[],
    matching: number[] | null,
  ): Promise<{ items: DrillSummary[]; total: number }>;
  abstract overview(withUnpublished: boolean): Promise<LibraryOverview>;
  /** Of unpublished drills too. */
  abstract titles(): Promise<Titled[]>;
  /** Of unpublished drills too, and under their former slugs as well. */
  abstract uidsBySlug(): Promise<Map<string, number>>;
  abstract titlesOf(uids: number[]): Promise<Map<number, Titled>>;
  /** Keeps drills of either kind from being deleted until the transaction ends, and says which still exist. */
  abstract hold(uids: number[]): Promise<Set<number>>;
  abstract addresses(limit: number): Promise<{ id: string; updatedAt: Date }[]>;
  /** Newest first. */
  abstract publishedBetween(after: Date, until: Date, limit: number): Promise<PublishedDrill[]>;
}
