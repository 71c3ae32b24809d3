export { Downloads } from './application/downloads';
export { DownloadsModule } from './downloads.module';
