// Carries whole `Drill` entities to and from plain SQL.
import { columnOf } from '../../../platform/database/columns';
import { Drill } from '../domain/drill';
import { DRILL_PROPERTIES } from './schemas';

export const WRITTEN = DRILL_PROPERTIES.filter((property) => property !== 'uid');
export const COLUMNS = WRITTEN.map(columnOf).join(', ');
export const SELECTED = DRILL_PROPERTIES.map((it) => `d.${columnOf(it)} as "${it}"`).join(', ');
const PAIRS = DRILL_PROPERTIES.map((property) => [property, columnOf(property)] as const);

export function asDrill(row: Omit<Drill, 'revise'>): Drill {
  return Object.assign(new Drill(row.createdBy, row.createdAt), row);
}

export function asRecords(drills: Drill[]): string {
  return JSON.stringify(
    drills.map((drill) =>
      Object.fromEntries(PAIRS.map(([property, column]) => [column, drill[property]])),
    ),
  );
}
