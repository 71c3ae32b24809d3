import { givenFields } from '../../../kernel/changes';
import { AppError } from '../../../kernel/errors';
import type { RowChoice } from '../../../shared/input/import-terms';
import type { DrillChanges } from '../../catalog';
import type { ImportRun, RowDecision } from '../importer';
import { Report } from '../report';
import { quoted, type Row } from '../tables';
import { isBlank } from './cells/blanks';
import { isOnWallClock } from './cells/dates';
import type { DrillField } from './drill-fields';
import { type DrillRow, readDrillRow, type SheetContext } from './drill-row';
import { paced } from './pacing';
import { type NonDrillRow, NonDrillRowFinder, impliedBy } from './non-drill-rows';

/** They are held in memory, to be written in one transaction. */
const MOST_DRILLS = 100_000;

export interface ReadSheet {
  /**
   * `doubt` is set for a row that looks like a heading or a total but that the owner chose to
   * import.
   */
  rows: (DrillRow & { doubt?: NonDrillRow['kind'] })[];
  leftOut: RowDecision[];
}

interface Reading extends SheetContext {
  chosen: (row: number) => RowChoice | undefined;
  timeZone: string;
}

/** Counts the rows before the slow checks, so that a file with too many is refused at once. */
async function allRows({ table, report }: ImportRun<DrillField>): Promise<Row<DrillField>[]> {
  const rows: Row<DrillField>[] = [];
  for await (const batch of table.batches()) {
    if (rows.push(...batch) + report.skipped > MOST_DRILLS)
      throw new AppError('too_large', 'The file has too many rows. The limit is 100,000 drills.');
  }
  return rows;
}

function describe({ kind, text }: NonDrillRow, implied: Partial<DrillChanges> | null): string {
  const what = kind === 'total' ? 'a total' : 'a heading or a note';
  const gives = implied?.categories ? 'category' : implied?.phase ? 'phase' : 'ages';
  const below = implied
    ? ` The drills below it take their ${gives} from it, if they have none.`
    : '';
  return `${quoted(text)} looks like ${what}, so it is left out.${below}`;
}

/** The table's usable rows. Also warns of what only looks wrong when compared with other rows. */
export async function readDrillRows(
  run: ImportRun<DrillField>,
  reading: Reading,
): Promise<ReadSheet> {
  const all = await allRows(run);
  const finder = new NonDrillRowFinder(all);
  const sheet: ReadSheet = { rows: [], leftOut: [] };
  let section: Partial<DrillChanges> | null = null;

  for await (const row of paced(all)) {
    const choice = reading.chosen(row.number);
    const nonDrill = finder.find(row);
    if (nonDrill && (choice ?? 'skip') === 'skip') {
      section = nonDrill.kind === 'heading' ? impliedBy(nonDrill.text) : null;
      run.report.skipped += 1;
      row.warn(null, describe(nonDrill, section));
      const title = row.text('title')?.slice(0, 200);
      const doubt = nonDrill.kind;
      if (title)
        sheet.leftOut.push({
          row: row.number,
          title,
          choice: 'skip',
          options: ['new', 'skip'],
          doubt,
        });
      continue;
    }
    // The faults of a row that the owner leaves out are of no interest.
    const read = await readDrillRow(
      choice === 'skip' ? row.reportingTo(new Report()) : row,
      reading,
    );
    if (!read) {
      if (choice === 'skip') run.report.skipped += 1;
      continue;
    }
    const implied = { ...section, ...givenFields(read.implied) };
    sheet.rows.push({ ...read, implied, doubt: nonDrill?.kind });
    if (!choice && finder.hasOnlyTitle(row))
      row.warn('title', 'The row has only a title. If it is a heading or a note, skip it.');
  }
  warnAcrossRows(sheet.rows, reading.timeZone);
  return sheet;
}

function warnAcrossRows(rows: DrillRow[], timeZone: string): void {
  // In a column of ticks, an empty cell may have been meant as no.
  const unsaid = rows.filter(({ row }) => isBlank(row.text('published') ?? ''));
  for (const { row } of unsaid.length < rows.length ? unsaid : []) {
    row.warn(
      'published',
      'The cell is empty, so a new drill is published and an existing one stays as it is. Write "no" for a draft.',
    );
  }
  rows
    .find(({ row }) => isOnWallClock(row.text('publishAt') ?? ''))
    ?.row.warn(
      'publishAt',
      `Times without an offset are read in the site's time zone, ${timeZone}.`,
    );
}
