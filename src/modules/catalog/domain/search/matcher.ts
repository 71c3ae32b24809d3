// Decides which drills match a search and how well. A match's score depends on that drill alone, so
// pages hold still while drills are added, and scores from two indexes can be compared.
import { BitSet } from './bit-set';
import { hasFacts, nearlyHasFacts } from './facts';
import { asLabel, type Field, FIELDS, type Listing } from './listing';
import type { Order } from './order';
import type { Reading, Want } from './reading';
import type { WordFilter } from './word-filters';
import { WordIndex } from './word-index';

/** What a word earns in each field. `topic` is the first category, and `label` a whole tag or category. */
const POINTS: Record<Field, number> = {
  title: 40,
  topic: 30,
  label: 40,
  labelWords: 20,
  description: 12,
  details: 6,
};
/** The title has the word just as it was typed. That outweighs all other fields together. */
const TYPED_IN_TITLE = 110;
const PART_OF_TITLE = 16;
const PART_OF_LABEL = 8;
const SEARCH_IN_TITLE = 200;
/** The shares of those points that go to a synonym, an optional word, and two words side by side. */
const SHARE = { synonym: 0.7, optional: 0.2, pair: 0.5 };
/** Among the nearest, each outweighs the next: a filter that is met, a rarer word, the usual points. */
const NEAREST = { filter: 4000, rarity: 200 };

type Evidence = [places: BitSet, points: number];

interface Found {
  places: BitSet;
  evidence: Evidence[];
}

export interface Matches {
  places: BitSet;
  scoreOf: (at: number) => number;
  /** False if they only contain the text as it was typed, as a title such as "Four-Minute Fours" does. */
  usesFilters: boolean;
}

export class Matcher {
  private readonly fields: Record<Field, WordIndex>;
  private readonly text: WordIndex;
  private readonly title: WordIndex;
  private readonly titleLengths: Uint16Array;
  private readonly none: BitSet;

  constructor(private readonly order: Order) {
    const listings = order.all;
    const indexOf = (textOf: (listing: Listing) => string): WordIndex =>
      new WordIndex(listings.map(textOf));
    this.text = indexOf(({ searchText }) => searchText);
    this.title = indexOf(({ searchTitle }) => searchTitle);
    this.titleLengths = Uint16Array.from(listings, ({ searchTitle }) => searchTitle.length);
    this.fields = Object.fromEntries(
      FIELDS.map((field) => [field, indexOf(({ stems }) => stems[field])]),
    ) as Record<Field, WordIndex>;
    this.none = BitSet.none(listings.length);
  }

  /** Whether a drill among these has a word with this stem. */
  knows(stem: string, among: BitSet): boolean {
    return FIELDS.some((name) => {
      const field = this.fields[name];
      return field.has(stem) && field.having([stem])?.meets(among);
    });
  }

  /** What is asked for that no drill among these has. */
  missing({ wants }: Reading, among: BitSet): Want[] {
    return wants.filter((want) => !this.find(want, among).places.meets(among));
  }

  /** The drills whose text contains each of these, even inside a word. */
  containing(terms: string[], among: BitSet): BitSet {
    return terms.reduce((left, term) => left.and(this.text.containing(term)), among);
  }

  /** The drills that have everything that is asked for. */
  match(reading: Reading, among: BitSet): Matches {
    const { places, evidence } = this.findAll(reading, among);
    const { terms } = reading;
    const asTyped = this.containing(terms, among);
    const whole = terms.join(' ');
    const found = places.or(asTyped);
    const inTitle = terms.reduce((left, term) => left.and(this.title.containing(term)), asTyped);
    if (terms.length > 1)
      evidence.push([this.title.containingInRow(terms, inTitle), SEARCH_IN_TITLE]);
    evidence.push(
      [inTitle, PART_OF_TITLE],
      [
        inTitle.filter(
          (at) => this.titleLengths[at] === whole.length && this.title.textAt(at) === whole,
        ),
        SEARCH_IN_TITLE,
      ],
    );
    return {
      places: found,
      scoreOf: scorer([...evidence, [places, 1]], found),
      usesFilters: !places.isEmpty || asTyped.isEmpty,
    };
  }

  /** The drills that have most of the words. If none has any, those that come closest to the filters. */
  nearest({ wants, filters }: Reading, among: BitSet): Matches & { closeness: number } {
    const words: Evidence[] = [];
    const evidence: Evidence[] = [];
    for (const want of wants) {
      const found = this.find(want, among);
      const near = this.inFields(want.near, SHARE.synonym);
      evidence.push(...found.evidence, ...near);
      const places = this.union([found.places, ...near.map(([it]) => it)]).and(among);
      if (!want.isRequired || places.isEmpty) continue;
      // In a sentence, a word of the game says more than the words round it.
      words.push([places, want.isTerm ? 2 : 1]);
      evidence.push([places, NEAREST.rarity * Math.round(Math.log2(among.size / places.size))]);
    }
    const facts = filters.flatMap((filter): Evidence[] => [
      [this.passing(filter, among), NEAREST.filter],
      [
        among.filter((at) =>
          filter.facts.every((it) => nearlyHasFacts(this.order.at(at).summary, it)),
        ),
        NEAREST.filter,
      ],
    ]);
    const deciding = words.length > 0 ? words : facts;
    const closeness = scorer(deciding, among);
    const candidates = this.union(deciding.map(([places]) => places));
    const best = candidates
      .first(Infinity, () => true)
      .reduce((most, at) => Math.max(most, closeness(at)), 0);
    return {
      places: candidates.filter((at) => closeness(at) === best),
      scoreOf: scorer([...facts, ...evidence], candidates),
      usesFilters: true,
      // To compare with another index's nearest. Any word is closer than all the filters.
      closeness: words.length > 0 ? best : best / (best + 1),
    };
  }

  private findAll({ wants, filters, hasWords }: Reading, among: BitSet): Found {
    let places = hasWords ? among : this.none;
    const evidence: Evidence[] = [];
    for (const want of wants) {
      const found = this.find(want, among);
      if (want.isRequired) places = places.and(found.places);
      evidence.push(...found.evidence);
    }
    for (const filter of filters) {
      places = this.passing(filter, places);
      evidence.push([this.saying(filter), POINTS.labelWords]);
    }
    for (const [at, want] of wants.entries()) {
      const next = wants[at + 1];
      if (next && !places.isEmpty) evidence.push(...this.sideBySide(want, next, places));
    }
    return { places, evidence };
  }

  private sideBySide(first: Want, second: Want, among: BitSet): Evidence[] {
    const stems = [...first.words, ...second.words].map(({ stem }) => stem);
    const label = [asLabel(stems.join(' '))];
    return FIELDS.flatMap((name): Evidence[] => {
      const field = this.fields[name];
      const places = isLabel(name) ? field.having(label) : field.inRow(stems, among);
      return places ? [[places, POINTS[name] * SHARE.pair]] : [];
    });
  }

  private find(want: Want, among: BitSet): Found {
    const own = this.inFields(want.forms, 1);
    const evidence = [...own, ...this.inFields(want.synonyms, SHARE.synonym, want.forms)];
    if (want.meaning) {
      const meant = this.findAll(want.meaning, among);
      evidence.push(
        [meant.places.or(this.containing(want.meaning.terms, among)), 1],
        ...meant.evidence.map(([it, points]): Evidence => [
          it.and(meant.places),
          points * SHARE.synonym,
        ]),
      );
    }
    const places = this.union(evidence.map(([it]) => it));

    const typed = want.words.map(({ text }) => text);
    const [word] = typed;
    if (word && typed.length === 1 && !want.isTerm && !places.meets(among)) {
      // It may be a word that is still being typed, or one in a script that has no spaces.
      places.add(this.text.containing(word));
      evidence.push(
        [this.title.containing(word), PART_OF_TITLE],
        [this.fields.labelWords.containing(word), PART_OF_LABEL],
      );
    }
    const inTitle = this.fields.title.having(want.forms);
    if (inTitle)
      evidence.push([
        typed.reduce((left, it) => left.and(this.title.containing(it)), inTitle),
        TYPED_IN_TITLE,
      ]);

    const share = want.isRequired ? 1 : SHARE.optional;
    return { places, evidence: evidence.map(([it, points]) => [it, points * share]) };
  }

  /** A field earns its points once, so one that has any of `counted` earns no more. */
  private inFields(phrases: string[], share: number, counted: string[] = []): Evidence[] {
    if (phrases.length === 0) return [];
    const labels = phrases.map(asLabel);
    const evidence: Evidence[] = [];
    for (const name of FIELDS) {
      const field = this.fields[name];
      const places = field.having(isLabel(name) ? labels : phrases);
      if (!places) continue;
      const already = field.having(isLabel(name) ? counted.map(asLabel) : counted);
      evidence.push([already ? places.without(already) : places, POINTS[name] * share]);
    }
    return evidence;
  }

  private passing(filter: WordFilter, among: BitSet): BitSet {
    const saying = this.saying(filter);
    return among.filter(
      (at) => saying.has(at) || filter.facts.every((it) => hasFacts(this.order.at(at).summary, it)),
    );
  }

  private saying({ saidAs }: WordFilter): BitSet {
    const { title, labelWords } = this.fields;
    return this.union([title, labelWords].map((field) => field.having(saidAs) ?? this.none));
  }

  private union(sets: BitSet[]): BitSet {
    const places = BitSet.none(this.order.all.length);
    for (const set of sets) places.add(set);
    return places;
  }
}

function isLabel(name: Field): boolean {
  return name === 'topic' || name === 'label';
}

function scorer(evidence: Evidence[], among: BitSet): (at: number) => number {
  const sets = evidence.filter(([places]) => places.meets(among));
  return (at) => {
    let score = 0;
    for (const set of sets) if (set[0].has(at)) score += set[1];
    return Math.round(score);
  };
}
