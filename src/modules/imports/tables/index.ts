export * from './cells';
export { type ColumnMapping, plain, type TableField } from './columns';
export { IMPORT_FILE } from './limits';
export { Row } from './row';
export { type Column, Table } from './table';
