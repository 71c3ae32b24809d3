import fc from 'fast-check';
import { DrillIndex } from './drill-index';

const word = fc.constantFrom('pass', 'rondo', 'box');
const phrase = fc.array(word, { maxLength: 3 }).map((words) => words.join(' '));
const anyListings = fc
  .array(fc.tuple(phrase, phrase, fc.nat(3), fc.boolean()), { maxLength: 80, size: 'max' })
  .map((rows) =>
    rows.map(([title, rest, day, published], uid) => ({
      uid,
      searchTitle: title,
      searchText: `${title}\n${rest}`,
      searchTags: [],
      summary: { id: uid, published, createdAt: new Date(2026, 0, day + 1) },
    })),
  );

it('pages through every match once, by title match and then newest first', () => {
  const anyTerms = fc.uniqueArray(fc.oneof(word, fc.constantFrom('o', 's', 'ond', 'sr', 'x')), {
    maxLength: 3,
  });
  fc.assert(
    fc.property(anyListings, anyTerms, fc.integer({ min: 1, max: 6 }), (all, terms, limit) => {
      const rank = ({ searchTitle }) =>
        Number(searchTitle.includes(terms.join(' '))) +
        Number(terms.every((term) => searchTitle.includes(term))) +
        Number(terms.some((term) => searchTitle.includes(term)));
      const expected = all
        .filter((it) => it.summary.published && terms.every((term) => it.searchText.includes(term)))
        .sort(
          (a, b) =>
            rank(b) - rank(a) || +b.summary.createdAt - +a.summary.createdAt || b.uid - a.uid,
        )
        .map(({ uid }) => uid);

      const index = new DrillIndex(all as never);
      const seen = [];
      let after = null;
      do {
        const page = index.search({ terms, withUnpublished: false }, after, limit);
        expect(page.total).toBe(expected.length);
        expect(page.items).toHaveLength(Math.min(limit, expected.length - seen.length));
        seen.push(...page.items.map(({ id }) => id));
        after = page.next;
        expect(after === null).toBe(seen.length === expected.length);
      } while (after);
      expect(seen).toEqual(expected);
    }),
    { seed: 7, numRuns: 300 },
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
      expect(new DrillIndex(all as never).related(1, wanted, 4)).toEqual(expected.slice(0, 4));
    }),
    { seed: 7 },
  );
});
