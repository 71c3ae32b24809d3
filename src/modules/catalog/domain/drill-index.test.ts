import fc from 'fast-check';
import { SORTS } from '../../../shared/drills/filters';
import { DrillIndex } from './drill-index';
import { fold, searchTerms } from './search-text';
import { stemsOf } from './search/listing';
import { PhraseBook } from './search/phrase-book';

const book = new PhraseBook([]);

const word = fc.constantFrom(
  ...['pass', 'passing', 'rondo', 'box', 'U10', 'warm-up', '3', 'v', '2', 'the', 'drills'],
  ...['free', 'players', 'goalie', 'bunching', '10', 'min', '100%', 'Técnica', '패스', 'no'],
);
const phrase = fc.array(word, { maxLength: 3 }).map((words) => words.join(' '));
const anyQuery = fc
  .array(fc.oneof(word, fc.constantFrom('o', 'ond', 'sr', '%', '-', 'rnodo')), { maxLength: 3 })
  .map((words) => words.join(' '));
const unstated = (value) => fc.option(value, { freq: 2 });
const anyListings = fc
  .array(
    fc.record({
      title: phrase,
      description: phrase,
      tags: fc.array(word, { maxLength: 1 }),
      ageMin: unstated(fc.integer({ min: 5, max: 14 })),
      minutes: unstated(fc.constantFrom(5, 10, 20)),
      isPro: fc.boolean(),
      published: fc.boolean(),
      createdAt: fc.nat(3).map((day) => new Date(2026, 0, day + 1)),
    }),
    { maxLength: 50, size: 'max' },
  )
  .map((rows) =>
    rows.map((row, uid) => {
      const blank = { ageMax: null, playersMin: null, playersMax: null, phase: null };
      const summary = { ...row, ...blank, id: uid, categories: [], objectives: [] };
      return {
        uid,
        summary,
        searchTitle: fold(row.title),
        searchText: fold([row.title, ...row.tags, row.description].join('\n')),
        searchTags: row.tags.map(fold),
        stems: stemsOf(summary),
      };
    }),
  );

const whole = (listings, filter) =>
  new DrillIndex(listings, book).search({ ...filter, withUnpublished: false }, null, 100);
const idsOf = ({ items }) => items.map(({ summary }) => summary.id);

/** The library's index, and one in which the drafts are a coach's own drills. */
const split = (all) =>
  [true, false].map((published) => {
    const part = all.filter(({ summary }) => summary.published === published);
    const own = published ? undefined : {};
    return new DrillIndex(
      part.map((it) => ({ ...it, summary: { ...it.summary, own } })),
      book,
    );
  });

it("ranks a coach's own drills as if they were in the library", () => {
  fc.assert(
    fc.property(anyListings, word, fc.constantFrom(...SORTS), (all, q, sort) => {
      const asOne = new DrillIndex(all, book).search({ q, sort, withUnpublished: true }, null, 100);
      fc.pre(!asOne.isNearest && !asOne.correctedQuery);
      const [index, own] = split(all);
      expect(idsOf(index.search({ q, sort, withUnpublished: false }, null, 100, own))).toEqual(
        idsOf(asOne),
      );
    }),
    { seed: 7, numRuns: 200 },
  );
});

it('finds every drill that contains the words as they were typed, whatever else they mean', () => {
  fc.assert(
    fc.property(anyListings, anyQuery, (all, q) => {
      const containing = all.filter(
        (it) =>
          it.summary.published && searchTerms(q).every((term) => it.searchText.includes(term)),
      );
      const page = whole(all, { q });
      expect(idsOf(page)).toEqual(expect.arrayContaining(containing.map(({ uid }) => uid)));
      if (containing.length > 0)
        expect([page.isNearest, page.correctedQuery]).toEqual([false, null]);
    }),
    { seed: 7, numRuns: 300 },
  );
});

it('answers the same whether or not there are drafts', () => {
  fc.assert(
    fc.property(anyListings, anyQuery, (all, q) => {
      const published = all.filter(({ summary }) => summary.published);
      expect(whole(all, { q })).toEqual(whole(published, { q }));
    }),
    { seed: 7, numRuns: 200 },
  );
});

it.each([false, true])('pages through every match once, in order (own drills: %s)', (withOwn) => {
  const inOrder = {
    relevance: () => 0,
    newest: (a, b) => b.createdAt - a.createdAt || b.id - a.id,
    shortest: (a, b) => (a.minutes ?? 999) - (b.minutes ?? 999),
    title: (a, b) => fold(a.title).localeCompare(fold(b.title), 'en', { numeric: true }),
  };
  const anyLimit = fc.integer({ min: 1, max: 6 });
  fc.assert(
    fc.property(
      anyListings,
      anyQuery,
      fc.constantFrom(...SORTS),
      anyLimit,
      (all, q, sort, limit) => {
        const [index, own] = withOwn ? split(all) : [new DrillIndex(all, book), null];
        const filter = { q, sort, withUnpublished: false };
        const seen = [];
        let after = null;
        do {
          const page = index.search(filter, after, limit, own);
          expect(page.items).toHaveLength(Math.min(limit, page.total - seen.length));
          seen.push(...page.items.map(({ summary }) => summary));
          after = page.next;
          expect(after === null).toBe(seen.length === page.total);
        } while (after);
        const { items } = index.search(filter, null, 100, own);
        expect(seen).toEqual(items.map(({ summary }) => summary).toSorted(inOrder[sort]));
      },
    ),
    { seed: 7, numRuns: 200 },
  );
});

it('relates the published drills that share most categories, newest first', () => {
  const anyCategories = fc.subarray(['Passing', 'Shooting', 'Pressing']);
  const anyRows = fc.array(fc.tuple(anyCategories, fc.boolean()), { maxLength: 80, size: 'max' });
  fc.assert(
    fc.property(anyRows, anyCategories, (rows, wanted) => {
      const all = rows.map(([categories, published], uid) => ({
        uid,
        summary: { id: uid, categories, published, createdAt: new Date(0) },
      }));
      const shared = ({ summary }) => wanted.filter((it) => summary.categories.includes(it)).length;
      const expected = all
        .filter((it) => it.uid !== 1 && it.summary.published && shared(it) > 0)
        .sort((a, b) => shared(b) - shared(a) || b.uid - a.uid)
        .map(({ summary }) => summary);
      expect(new DrillIndex(all as never, book).related(1, wanted, 4)).toEqual(
        expected.slice(0, 4),
      );
    }),
    { seed: 7 },
  );
});
