import type { Synonym } from './search/phrase-book';

export interface OwnSynonym extends Synonym {
  id: string;
}

/** The synonyms that the owner has added. A write changes the library's revision. */
export abstract class SynonymStore {
  /** In alphabetical order. */
  abstract all(): Promise<OwnSynonym[]>;
  /** Replaces the one with the same id. */
  abstract save(synonym: OwnSynonym): Promise<void>;
  abstract remove(id: string): Promise<OwnSynonym | null>;
}
