import type { DrillSummary } from '../drill-summary';
import { phraseOf } from './words';

/** The parts of a drill that search weighs differently. */
export const FIELDS = ['title', 'topic', 'label', 'labelWords', 'description', 'details'] as const;
export type Field = (typeof FIELDS)[number];

/** A drill's public fields, with the lower-case, unaccented texts that search looks in. */
export interface Listing {
  uid: number;
  summary: DrillSummary;
  searchTitle: string;
  searchText: string;
  searchTags: string[];
  stems: Record<Field, string>;
}

/** A whole tag or category as one word, so that "corners" is told from "corner flags". */
export function asLabel(phrase: string): string {
  return phrase.replaceAll(' ', '_');
}

/** Made from the summary, which holds nothing that is ever locked. */
export function stemsOf(drill: DrillSummary): Listing['stems'] {
  const phrases = (texts: (string | null)[]): string[] => texts.map((text) => phraseOf(text ?? ''));
  // The bar keeps a phrase from running from one item into the next.
  const apart = (items: string[]): string => items.join(' | ');
  const labels = phrases([
    ...drill.categories,
    ...drill.tags,
    drill.level,
    drill.preventsInjury ? 'injury prevention' : null,
  ]).filter(Boolean);
  // A match may involve heading without teaching it. As one word, "no heading" isn't found by "heading".
  const heading = drill.involvesHeading ? 'heading' : 'noheading';
  return {
    title: phraseOf(drill.title),
    topic: asLabel(phraseOf(drill.categories[0] ?? '')),
    label: labels.map(asLabel).join(' '),
    labelWords: apart(labels),
    description: phraseOf(drill.description),
    details: apart(phrases([...drill.objectives, drill.position, drill.phase, heading])),
  };
}
