// Holds a row to the same rules as the editor and the API.
import { givenFields } from '../../../kernel/changes';
import { AppError } from '../../../kernel/errors';
import { checkDrill, type DrillChanges } from '../../catalog';
import type { Row } from '../tables';
import { DRILL_FIELDS, type DrillField } from './drill-fields';

export const LEFT_OUT = 'The cell is left out.';

/** What a drill can do without. The text that explains how to run it is never dropped. */
const DISPENSABLE = new Set<string>([
  ...['ageMin', 'ageMax', 'playersMin', 'playersMax', 'minutes', 'area', 'equipment'],
  ...['playersAtOnce', 'areaSizes', 'optionalKit', 'keyWords', 'questions'],
  ...['video', 'thumbnail', 'pdf'],
]);

interface Fault {
  name: string;
  column: DrillField;
  message: string;
}

/**
 * Rewords the API's validation error by column, in the sheet's terms. Other errors are rethrown.
 */
function faultsIn(row: Row<DrillField>, error: unknown): Fault[] {
  if (!(error instanceof AppError) || !error.fields) throw error;
  return error.fields.map(({ field, message }) => {
    const name = field.replace(/Counting|\..*/g, '') as DrillField;
    const other = name === 'area' ? 'areaLength' : name.replace(/M(in|ax)$/, '');
    const column = row.text(name) === undefined ? other : name;
    const reworded = message.replace(/^\w+\b|\b(?:age|players)Min\b/g, (word) => {
      return DRILL_FIELDS.find((it) => it.name === word)?.label ?? word;
    });
    return { name, column: column as DrillField, message: reworded };
  });
}

export function refuseFields(row: Row<DrillField>, error: unknown): void {
  for (const { column, message } of faultsIn(row, error)) row.refuse(column, message);
}

/** Null if the row is refused, here or before. */
export async function checkRow(
  row: Row<DrillField>,
  input: Record<string, unknown>,
): Promise<DrillChanges | null> {
  try {
    const checked = await checkDrill(givenFields(input));
    return row.isRefused ? null : checked;
  } catch (error) {
    const faults = faultsIn(row, error);
    if (faults.some(({ name }) => !DISPENSABLE.has(name))) {
      refuseFields(row, error);
      return null;
    }
    const rest = { ...input };
    for (const [at, { name, column, message }] of faults.entries()) {
      if (column !== faults[at - 1]?.column) row.warn(column, `${message} ${LEFT_OUT}`);
      rest[name] = undefined;
      if (name === 'equipment') rest.equipmentCounting = undefined;
    }
    return checkRow(row, rest);
  }
}
