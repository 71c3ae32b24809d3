import { type FieldError, invalidFields } from '../../../kernel/errors';
import { parseWebLink } from '../../../shared/input/links';
import type { Segment } from '../../../shared/letters/terms';
import { placeholderProblems } from './editable-templates';
import type { Span } from './layout';
import type { LetterWords } from './letter';
import { fill } from './templates';

// [Some words](address), or an address by itself. Either may hold a pair of brackets.
const LINK =
  /\[([^[\]\n]+)\]\(((?:[^()\n]|\([^()\n]*\))*)\)|\bhttps?:\/\/(?:[^\s<>"()]|\([^\s<>"()]*\))+/gi;
const CLOSING_PUNCTUATION = ".,;:!?'’”]";

/** Null unless it is a web address, or the path of one of the site's pages. */
function addressOf(typed: string, siteUrl: string): string | null {
  const target = typed.trim();
  if (/\s|\{\{/.test(target)) return null;
  return parseWebLink(/^\/(?!\/)/.test(target) ? siteUrl + target : target)?.href ?? null;
}

function withoutClosingPunctuation(address: string): string {
  let end = address.length;
  while (CLOSING_PUNCTUATION.includes(address.charAt(end - 1))) end -= 1;
  return address.slice(0, end);
}

/** The text with its links found, and its placeholders still open. */
export function paragraphsOf(body: string, siteUrl: string): Span[][] {
  const paragraphs = body.replace(/\r\n?/g, '\n').split(/\n\s*\n/);
  return paragraphs.filter(Boolean).map((text) => {
    const spans: Span[] = [];
    let from = 0;
    for (const { 0: whole, 1: label, 2: target, index } of text.matchAll(LINK)) {
      const written = target === undefined ? withoutClosingPunctuation(whole) : whole;
      const url = addressOf(target ?? written, siteUrl);
      if (url === null) continue;
      spans.push(text.slice(from, index), { label: label ?? url, url });
      from = index + written.length;
    }
    return [...spans, text.slice(from)];
  });
}

/** Links were found before this, so a member's name never becomes one. */
export function filledIn(paragraphs: Span[][], values: Record<string, string>): Span[][] {
  return paragraphs.map((spans) =>
    spans.map((it) =>
      typeof it === 'string' ? fill(it, values) : { ...it, label: fill(it.label, values) },
    ),
  );
}

function wordFaults({ subject, body }: LetterWords): FieldError[] {
  const faults = placeholderProblems('message', { subject, body });
  if (!subject) faults.push({ field: 'subject', message: 'Give the letter a subject.' });
  if (!body) faults.push({ field: 'body', message: 'Write some text.' });
  const broken = [...body.matchAll(LINK)].find(
    ([, , target]) => target !== undefined && addressOf(target, 'https://site.invalid') === null,
  );
  if (broken) {
    const message = `The link “${broken[1]}” needs an address without spaces or placeholders, such as https://example.com or /drills.`;
    faults.push({ field: 'body', message });
  }
  return faults;
}

function segmentFaults({ segment, ageMin, ageMax }: Partial<Segment>): FieldError[] {
  return segment === 'age' && (ageMin ?? 0) > (ageMax ?? Infinity)
    ? [{ field: 'ageMax', message: 'The oldest age can’t be below the youngest.' }]
    : [];
}

/** A draft may be saved with faults, but not mailed. */
export function assertSendable(letter: LetterWords & Partial<Segment>): void {
  const faults = [...wordFaults(letter), ...segmentFaults(letter)];
  if (faults.length > 0) throw invalidFields(faults);
}
