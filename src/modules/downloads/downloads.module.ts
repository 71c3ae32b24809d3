import { Module } from '@nestjs/common';
import { CatalogModule } from '../catalog';
import { MembershipModule } from '../membership';
import { SettingsModule } from '../settings';
import { SqlDownloadLog } from './adapters/sql-download-log';
import { Downloads } from './application/downloads';
import { DownloadLog } from './domain/download-log';
import { DownloadsController } from './http/downloads.controller';

@Module({
  imports: [CatalogModule, MembershipModule, SettingsModule],
  controllers: [DownloadsController],
  providers: [Downloads, { provide: DownloadLog, useClass: SqlDownloadLog }],
  exports: [Downloads],
})
export class DownloadsModule {}
