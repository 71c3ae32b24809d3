import type { DrillCoaching, DrillFacts } from './drill';
import type { Titled } from './duplicate-titles';

/** How much a drill holds, so that a teaser can be honest without showing any of it. */
export interface DrillContents {
  setup: boolean;
  steps: number;
  coachingPoints: number;
  progressions: number;
  regressions: number;
  diagramSteps: number;
}

/** A drill as lists show it. It holds nothing that is ever locked. */
export interface DrillSummary extends DrillFacts {
  /** Uploaded, linked, or a card that can be generated. */
  hasPdf: boolean;
  /** Whether a download gives the generated card, which comes on either paper. */
  pdfIsCard: boolean;
  hasDiagram: boolean;
  contents: DrillContents;
  version: number;
  createdAt: Date;
  updatedAt: Date;
  publishedAt: Date | null;
}

export interface FoundDrill {
  uid: number;
  summary: DrillSummary;
  coaching: DrillCoaching;
  pdf: string;
}

export interface DrillFilter {
  terms: string[];
  tag?: string;
  category?: string;
  age?: number;
  players?: number;
  withUnpublished: boolean;
}

export const TABLE_CHOICES = {
  status: ['published', 'draft', 'scheduled'],
  access: ['pro', 'free'],
  missing: ['pdf', 'facts'],
  sort: ['created', 'updated', 'title'],
} as const;

/** What the admin's table of drills asks for. */
export type TableQuery = { q?: string; tag?: string; limit?: number; offset?: number } & {
  [Name in keyof typeof TABLE_CHOICES]?: (typeof TABLE_CHOICES)[Name][number];
};

/** A place in the order of a search: best title match first, then newest first. */
export type Position = [titleMatch: number, createdAt: number, uid: number];

export interface SearchPage {
  items: DrillSummary[];
  total: number;
  /** Where the next page starts, if there is one. */
  next: Position | null;
}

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
  /** Also finds a drill by an id that it had earlier. */
  abstract find(id: string, withUnpublished: boolean): Promise<FoundDrill | null>;
  abstract search(filter: DrillFilter, after: Position | null, limit: number): Promise<SearchPage>;
  /** Of unpublished drills too. */
  abstract table(query: TableQuery): Promise<Omit<SearchPage, 'next'>>;
  abstract related(drill: FoundDrill, limit: number): Promise<DrillSummary[]>;
  abstract overview(withUnpublished: boolean): Promise<LibraryOverview>;
  abstract searchTexts(): Promise<string[]>;
  /** Of unpublished drills too. */
  abstract titles(): Promise<Titled[]>;
  /** Of unpublished drills too, and under their former slugs as well. */
  abstract uidsBySlug(): Promise<Map<string, number>>;
  abstract titlesOf(uids: number[]): Promise<Map<number, Titled>>;
  abstract addresses(limit: number): Promise<{ id: string; updatedAt: Date }[]>;
  /** Newest first. */
  abstract publishedBetween(after: Date, until: Date, limit: number): Promise<PublishedDrill[]>;
  /** Whether a published drill has this upload as its video or thumbnail. */
  abstract showsMedia(key: string): Promise<boolean>;
}
