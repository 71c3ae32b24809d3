export { type FileProgress, IMPORT_KINDS, type ImportKind, type ImportReport } from './importer';
export { Imports } from './imports';
export { ImportsModule } from './imports.module';
