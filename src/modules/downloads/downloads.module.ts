import { Module } from '@nestjs/common';
import { CatalogModule } from '../catalog';
import { MembershipModule } from '../membership';
import { SettingsModule } from '../settings';
import { PdfkitPrinter } from './adapters/pdfkit-printer';
import { SqlDownloadLog } from './adapters/sql-download-log';
import { SqlGeneratedFiles } from './adapters/sql-generated-files';
import { SqlImportedEvents } from './adapters/sql-imported-events';
import { Cards } from './application/cards';
import { DownloadImport } from './application/download-import';
import { Downloads } from './application/downloads';
import { Handouts } from './application/handouts';
import { DownloadLog } from './domain/download-log';
import { GeneratedFiles } from './domain/generated-files';
import { ImportedEvents } from './domain/imported-event';
import { Printer } from './domain/print/canvas';
import { DownloadsController } from './http/downloads.controller';

@Module({
  imports: [CatalogModule, MembershipModule, SettingsModule],
  controllers: [DownloadsController],
  providers: [
    Downloads,
    DownloadImport,
    Cards,
    Handouts,
    { provide: Printer, useClass: PdfkitPrinter },
    { provide: GeneratedFiles, useClass: SqlGeneratedFiles },
    { provide: ImportedEvents, useClass: SqlImportedEvents },
    { provide: DownloadLog, useClass: SqlDownloadLog },
  ],
  exports: [Downloads, DownloadImport, Cards, Handouts],
})
export class DownloadsModule {}
