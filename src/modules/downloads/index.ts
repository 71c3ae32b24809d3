export { DownloadImport } from './application/download-import';
export { Downloads } from './application/downloads';
export type { ImportedEvent } from './domain/imported-event';
export { DownloadsModule } from './downloads.module';
