export { type DrillChoices, WORD_FIELDS, type WordChoices } from './choices';
export type { FileProgress, ImportReport } from './importer';
export { Imports } from './imports';
export { ImportsModule } from './imports.module';
