import type { Report } from '../report';
import { CellError } from './cells';

export type Layout<Name extends string> = ReadonlyMap<Name, { index: number; header: string }>;

/** One row of a table. Its problems go into the report with its number and their column. */
export class Row<Name extends string = string> {
  isRefused = false;

  constructor(
    /** As a spreadsheet numbers it. */
    readonly number: number,
    private readonly cells: string[],
    private readonly layout: Layout<Name>,
    private readonly report: Report,
  ) {}

  /** Trimmed. Undefined if the file has no such column. */
  text(field: Name): string | undefined {
    const column = this.layout.get(field);
    return column && (this.cells[column.index] ?? '').trim();
  }

  /** Undefined if there is no such column, or if `parse` throws a `CellError`, which refuses the row. */
  read<T>(field: Name, parse: (text: string) => T): T | undefined {
    const text = this.text(field);
    try {
      return text === undefined ? undefined : parse(text);
    } catch (error) {
      if (!(error instanceof CellError)) throw error;
      this.refuse(field, error.message);
      return undefined;
    }
  }

  /** The row counts as skipped once, however many faults it has. */
  refuse(field: Name | null, message: string): void {
    if (!this.isRefused) this.report.skipped += 1;
    this.isRefused = true;
    this.report.error(this.number, this.header(field), message);
  }

  warn(field: Name | null, message: string): void {
    this.report.warn(this.number, this.header(field), message);
  }

  header(field: Name | null): string | null {
    return (field && this.layout.get(field)?.header) ?? null;
  }
}
