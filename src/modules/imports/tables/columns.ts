import { invalidField } from '../../../kernel/errors';

export interface TableField<Name extends string = string> {
  name: Name;
  label: string;
  required?: boolean;
  /** A field whose column makes up for the lack of this required one. */
  unless?: Name;
  /** It takes any number of columns, such as "Theme" and "Focus", or "Step 1" and "Step 2". */
  joins?: boolean;
  /** Other usual headings, the likeliest first. The name and the label always match. */
  aliases?: readonly string[];
  /** Read from the address behind a workbook's cell, where it has one, and not from its text. */
  isLink?: boolean;
  /** A heading that means this field only beside another, as "Length" does beside "Width". */
  beside?: readonly [heading: string, other: string];
}

/** Column index to field name, or to null for a column that is to be ignored. */
export type ColumnMapping = Record<string, string | null>;

/** A row as the file has it. */
export interface RawRow {
  /** As a spreadsheet numbers it. */
  number: number;
  cells: string[];
  /** The addresses behind a workbook's cells, by column. */
  links?: Map<number, string>;
  /** Why the row can't be trusted. */
  fault?: string;
}

/** Text without case, accents, spaces or punctuation. */
export function plain(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

// Words around a heading that don't change its meaning, as in "Suggested age group".
const PADDING =
  /^(?:drill|activity|exercise|session|suggested|recommended|suitable|appropriate|intended|typical|best|approx\.?|est\.?|ideal|target|main|primary|secondary)[ _]+|[ _]+(?:needed|required|used)\W*$/gi;

const LOOSE = 1000;

/** Recognises the usual headings of one kind of table. */
export class Headings<Name extends string = string> {
  private readonly known = new Map<string, { field: Name; rank: number }>();

  constructor(readonly fields: readonly TableField<Name>[]) {
    for (const { name, label, aliases = [] } of fields) {
      for (const [rank, heading] of [name, label, ...aliases].map(plain).entries()) {
        if (!this.known.has(heading)) this.known.set(heading, { field: name, rank });
      }
    }
  }

  /**
   * A remark in brackets, as in "Duration (min)", is no part of the name. Of "Setup / Organisation",
   * either half will do. Such looser readings rank below all plain ones.
   */
  find(heading: string): { field: Name; rank: number } | undefined {
    if (heading.length > 100) return undefined;
    // Spelled exactly, "keyWords" is that field, though "Keywords" is another.
    const named = this.fields.find(({ name }) => name === heading);
    if (named) return { field: named.name, rank: 0 };
    const bare = heading.replace(/[([].*[)\]]/s, '').trim();
    const exact = this.known.get(plain(heading)) ?? this.known.get(plain(bare));
    // "Drill #" is more likely to number the drills than to name them.
    if (exact) return bare.endsWith('#') ? { ...exact, rank: exact.rank + LOOSE } : exact;
    const unnumbered = this.known.get(plain(bare.replace(/\d+$/, '')));
    const loose =
      (unnumbered && this.joins(unnumbered.field) ? unnumbered : undefined) ??
      [bare.replace(PADDING, ''), ...bare.split(/[/&]| and /i)]
        // "Session ID" is not the row's id.
        .map((name) => (plain(name) === 'id' ? undefined : this.known.get(plain(name))))
        .find(Boolean);
    return loose && { field: loose.field, rank: loose.rank + LOOSE };
  }

  private findBeside(heading: string, header: string[]): { field: Name; rank: number } | undefined {
    const field = this.fields.find(
      ({ beside }) =>
        beside &&
        plain(heading).startsWith(beside[0]) &&
        header.some((other) => plain(other).startsWith(beside[1])),
    );
    return field && { field: field.name, rank: LOOSE };
  }

  private joins(field: Name): boolean {
    return this.fields.some(({ name, joins }) => name === field && joins);
  }

  countIn(cells: string[]): number {
    return new Set(cells.flatMap((cell) => this.find(cell)?.field ?? [])).size;
  }

  /** The field of each column. Of two columns for one field, the better-named one gets it. */
  match(header: string[], mapping: ColumnMapping): (Name | null)[] {
    const matched = header.map((): Name | null => null);
    for (const [index, name] of Object.entries(mapping)) {
      if (!/^\d+$/.test(index) || Number(index) >= header.length)
        throw invalidField('mapping', `mapping names column ${index}, which the file lacks.`);
      if (name === null) continue;
      const field = this.fields.find((it) => it.name === name);
      if (!field) throw invalidField('mapping', `mapping names "${name}", which is not a field.`);
      if (matched.includes(field.name) && !field.joins)
        throw invalidField('mapping', `mapping gives two columns to ${field.label}.`);
      matched[Number(index)] = field.name;
    }
    const claims = header
      .flatMap((heading, index) => {
        const found =
          index in mapping ? undefined : (this.findBeside(heading, header) ?? this.find(heading));
        return found ? { ...found, index } : [];
      })
      .sort((a, b) => a.rank - b.rank);
    for (const { field, index } of claims)
      if (!matched.includes(field) || this.joins(field)) matched[index] = field;
    return matched;
  }
}

export function filledCells(cells: string[]): number {
  return cells.filter((cell) => cell.trim() !== '').length;
}

interface HeaderChoice {
  /** Its place among the rows that were searched. */
  at: number;
  /** Higher for the likelier reading of a file. */
  score: number;
}

/** The row with the most known headings, or else the first that is about as wide as the table. */
export function findHeader(rows: RawRow[], headings: Headings): HeaderChoice {
  const widths = rows.map(({ cells }) => filledCells(cells));
  const known = rows.map(({ cells }) => headings.countIn(cells));
  const [widest, most] = [Math.max(0, ...widths), Math.max(0, ...known)];
  // One known word doesn't make a header row: it could be a title, or a value such as "Pro".
  const at = most > 1 ? known.indexOf(most) : widths.findIndex((width) => width > widest / 2);
  return { at, score: (known[at] ?? 0) * 10_000 + (widths[at] ?? 0) };
}
