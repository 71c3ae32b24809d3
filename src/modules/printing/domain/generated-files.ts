import type { Units } from '../../../shared/format/units';
import type { Paper } from '../../../shared/printing/paper';
import type { Omissions } from './printer';

/** What a PDF is of. */
export type Subject = { drillUid: number } | { planId: string } | { seasonId: string };

/** What the reader chooses about a PDF. */
export interface PrintFormat {
  paper: Paper;
  units: Units;
}

export interface FileVersion extends PrintFormat {
  subject: Subject;
  /** A hash of all that the file depends on. */
  fingerprint: string;
}

export interface GeneratedFile {
  key: string;
  /** Null until the file has been drawn. */
  omissions: Omissions | null;
}

/**
 * The record of the files that the site makes for download. A record is written before its file,
 * and a key is never used again, so a file without a record can always be deleted.
 */
export abstract class GeneratedFiles {
  /** Notes that a file is being linked to. Its key is `newKey` the first time. */
  abstract use(version: FileVersion, newKey: string, now: Date): Promise<GeneratedFile>;
  /** True for the one caller who may make the file until then. */
  abstract claim(key: string, now: Date, until: Date): Promise<boolean>;
  abstract noteDrawn(key: string, omissions: Omissions, now: Date): Promise<void>;
  abstract release(key: string): Promise<void>;
  /** Leaves the drill's cards to `prune`, as if the drill had gone. */
  abstract disown(drillUid: number): Promise<void>;
  /**
   * Deletes the records last used before `linksExpired`. The latest file of each subject, in
   * each format, stays if it was used after `idle`. Returns the keys that remain.
   */
  abstract prune(linksExpired: Date, idle: Date): Promise<Set<string>>;
}
