export { Cards } from './application/cards';
export { Pdfs, type StoredPdf } from './application/pdfs';
export type { Card } from './domain/card/card';
export type { PrintFormat } from './domain/generated-files';
export type { Sheet, SheetRow } from './domain/layout/sheet';
export type { Table, TableRow } from './domain/layout/table';
export { formatOf, PrintQuery } from './http/print-query.dto';
export { PrintingModule } from './printing.module';
