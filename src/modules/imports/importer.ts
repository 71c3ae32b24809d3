import type { ImportKind, RowChoice } from '../../shared/input/import-terms';
import type { UploadKind } from '../../shared/input/limits';
import type { DrillChoices, WordField } from './choices';
import type { ImportProblem, Report } from './report';
import type { Column, Table, TableField } from './tables';

export const OUTCOMES = ['create', 'update', 'unchanged'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export interface AwaitedFile {
  drillId: string;
  title: string;
  kind: UploadKind;
  fileName: string;
}

export interface OldHostLink {
  drillId: string;
  title: string;
  kind: UploadKind;
  url: string;
}

export interface NearDuplicate {
  row: number;
  title: string;
  similarTo: { id: string; title: string };
  similarity: number;
}

export const WORD_SOURCES = ['unknown', 'guess', 'synonym', 'chosen'] as const;

/** A word of the sheet's that is not one of the site's own terms. */
export interface SheetWord {
  field: WordField;
  word: string;
  rows: number;
  /** Empty if the word is left out. */
  meanings: string[];
  source: (typeof WORD_SOURCES)[number];
}

export const EFFECTS = ['cleared', 'replaced', 'added'] as const;

export interface FieldChange {
  field: string;
  effect: (typeof EFFECTS)[number];
  /** In words, and cut short. */
  before: string;
  after: string;
}

export const DOUBTS = ['heading', 'total', 'repeat'] as const;

/** What will happen to a row that needs a decision: any but a plain new or unchanged drill. */
export interface RowDecision {
  row: number;
  title: string;
  choice: RowChoice;
  options: RowChoice[];
  /** Why the row may not be a separate drill. */
  doubt?: (typeof DOUBTS)[number];
  existing?: { id: string; title: string; isStarter: boolean; isSure: boolean };
  /** These two describe what an update would do, even when another choice is selected. */
  unlocks?: boolean;
  changes?: FieldChange[];
}

export interface DrillDetails {
  decisions: RowDecision[];
  decisionCount: number;
  /** How many drills go from Pro to free, and have a field cleared or replaced. */
  losses: { unlocked: number; cleared: number; replaced: number };
  words: SheetWord[];
  meanings: { field: WordField; meanings: string[] }[];
  rows: { row: number; id: string; title: string; outcome: Outcome; changedFields: string[] }[];
  nearDuplicates: NearDuplicate[];
  missingFiles: AwaitedFile[];
  oldHost: OldHostLink[];
}

export interface MemberDetails {
  gainsPro: { email: string; until: Date | null }[];
  losesPro: { email: string }[];
  notLinked: { email: string; reason: string }[];
}

/** What one kind of import adds to the counts and problems. */
export interface ImportDetails {
  drills?: DrillDetails;
  members?: MemberDetails;
}

export interface ImportReport extends ImportDetails {
  dryRun: boolean;
  created: number;
  updated: number;
  unchanged: number;
  skipped: number;
  problems: ImportProblem[];
  problemCount: number;
  columns: Column[];
  fields: { name: string; label: string; required: boolean; joins: boolean }[];
}

export interface FileProgress {
  name: string;
  done: number;
  total: number;
  outcome: 'attached' | 'unchanged' | 'unmatched' | 'refused';
  /** The drills' ids, or why there is none. */
  detail: string;
}

/** A folder on this machine with the drills' PDFs, thumbnails and videos. */
export interface FileFolder {
  path: string;
  onFile: (progress: FileProgress) => void;
}

export interface ImportRun<Name extends string = string> {
  table: Table<Name>;
  report: Report;
  /** A dry run reports the same and changes nothing. */
  dryRun: boolean;
  /** The admin, or null on the command line. */
  actorId: string | null;
  choices: DrillChoices;
  folder?: FileFolder;
  /** Older Stripe prices that also count as Pro. */
  prices?: string[];
}

/** Takes in one kind of table. Its required columns are there when `run` is called. */
export interface Importer<Name extends string = string> {
  readonly kind: ImportKind;
  readonly fields: readonly TableField<Name>[];
  run(run: ImportRun<Name>): Promise<ImportDetails>;
}

/** The injection token of the list of all importers. */
export const IMPORTERS = Symbol('importers');
