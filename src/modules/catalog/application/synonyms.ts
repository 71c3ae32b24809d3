import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { AppError, invalidField } from '../../../kernel/errors';
import { Transactions } from '../../../kernel/transactions';
import { LIMITS } from '../../../shared/input/limits';
import { DemandLog } from '../domain/demand';
import type { DrillIndex } from '../domain/drill-index';
import { type OwnSynonym, SynonymStore } from '../domain/own-synonyms';
import type { Synonym } from '../domain/search/phrase-book';
import { coreOf } from '../domain/search/reading';
import { phraseOf } from '../domain/search/words';
import { CATALOG_LOCK } from './drill-editor';
import { Library } from './library';

export interface CountedSynonym extends OwnSynonym {
  /** How many published drills its words find now. */
  drills: number;
}

/** The words that the owner teaches the search. */
@Injectable()
export class Synonyms {
  /** Counting is a search for each synonym. Any change to drills or synonyms makes a new index. */
  private readonly counts = new WeakMap<DrillIndex, Map<string, number>>();

  constructor(
    private readonly store: SynonymStore,
    private readonly library: Library,
    private readonly demand: DemandLog,
    private readonly transactions: Transactions,
  ) {}

  async list(): Promise<CountedSynonym[]> {
    const index = await this.library.index();
    const counts = this.counts.get(index) ?? new Map<string, number>();
    this.counts.set(index, counts);
    return (await this.store.all()).map((synonym) => {
      const drills = counts.get(synonym.words) ?? index.uidsMatching(synonym.words, false).length;
      counts.set(synonym.words, drills);
      return { ...synonym, drills };
    });
  }

  /** Words that already have a meaning get the new one. */
  async save({ words: typed, meaning }: Synonym): Promise<CountedSynonym> {
    const core = coreOf(typed);
    if (core.length === 0) {
      throw invalidField(
        'words',
        'words must have more than ages, numbers of players and filler such as "drills".',
      );
    }
    if (!(await this.library.index()).canMean(meaning))
      throw invalidField('meaning', `meaning must find a drill, and none matches "${meaning}".`);

    const phrase = phraseOf(core);
    const words = core.map(({ text }) => text).join(' ');
    const saved = await this.transactions.runExclusive(CATALOG_LOCK, async () => {
      const all = await this.store.all();
      const same = all.find((it) => phraseOf(it.words) === phrase);
      if (!same && all.length >= LIMITS.synonyms)
        throw invalidField('words', `A site can have at most ${LIMITS.synonyms} synonyms.`);
      const synonym = { id: same?.id ?? randomUUID(), words, meaning };
      await this.store.save(synonym);
      return synonym;
    });

    const index = await this.library.index();
    const answered = (await this.demand.missedSearches()).filter(
      (query) =>
        ` ${phraseOf(query)} `.includes(` ${phrase} `) &&
        index.uidsMatching(query, false).length > 0,
    );
    await this.demand.forgetMissedSearches(answered);
    return { ...saved, drills: index.uidsMatching(words, false).length };
  }

  async remove(id: string): Promise<OwnSynonym> {
    const removed = await this.transactions.runExclusive(CATALOG_LOCK, () => this.store.remove(id));
    if (!removed) throw new AppError('not_found', 'Synonym not found.');
    return removed;
  }
}
