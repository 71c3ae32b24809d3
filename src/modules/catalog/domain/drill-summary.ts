import type { Diagram } from '../../../shared/diagram/document';
import type { DrillFacts } from './drill';

/** Counts of a drill's contents, which a teaser can show without giving any of them away. */
export interface DrillContents {
  setup: boolean;
  steps: number;
  coachingPoints: number;
  keyWords: number;
  questions: number;
  progressions: number;
  regressions: number;
  diagramSteps: number;
}

/** What only a member's own drill has. */
export interface OwnMarks {
  /** False for somebody who meets it in a plan. */
  isYours: boolean;
  /** What it was copied from. The id is null if that can't be opened any more. */
  source: { id: string | null; title: string } | null;
  /** The part of the diagram that a thumbnail shows. No picture of it has an address. */
  sketch: Diagram | null;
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
  /** Stays when the drill is unpublished and published again. */
  firstPublishedAt: Date | null;
  own?: OwnMarks;
}
