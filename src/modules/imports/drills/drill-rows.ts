import { AppError } from '../../../kernel/errors';
import type { ImportRun } from '../importer';
import { DRILL_FIELDS, type DrillField } from './drill-fields';
import { type DrillRow, readDrillRow } from './drill-row';
import { paced } from './pacing';

/** They are held in memory, to be written in one transaction. */
const MOST_DRILLS = 100_000;

/** The good rows of a table, with warnings for what only stands out beside the other rows. */
export async function readDrillRows({ table, report }: ImportRun<DrillField>): Promise<DrillRow[]> {
  const rows: DrillRow[] = [];
  for await (const batch of table.batches()) {
    if (rows.length + report.skipped + batch.length > MOST_DRILLS)
      throw new AppError('too_large', 'The file has too many rows. The limit is 100,000 drills.');
    for await (const row of paced(batch)) {
      const read = await readDrillRow(row);
      if (read) rows.push(read);
    }
  }

  // In a column of ticks, an empty cell may have been meant as no.
  const unsaid = rows.filter(({ changes }) => changes.published === undefined);
  for (const { row } of unsaid.length < rows.length ? unsaid : []) {
    row.warn(
      'published',
      'The cell is empty, so a new drill is published and an existing one stays as it is. Write "no" for a draft.',
    );
  }
  const details = DRILL_FIELDS.filter(({ name }) => name !== 'title' && table.has(name));
  const bare = rows.filter(({ row }) => details.every(({ name }) => !row.text(name)));
  for (const { row } of details.length > 2 && bare.length < rows.length / 2 ? bare : [])
    row.warn(
      'title',
      'The row has only a title. If it is a heading or a note and no drill, remove it.',
    );
  return rows;
}
