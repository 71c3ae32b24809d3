import { Module } from '@nestjs/common';
import { SqlSettingsStore } from './adapters/sql-settings-store';
import { Settings } from './application/settings';
import { SettingsStore } from './domain/site-settings';
import { SettingsController } from './http/settings.controller';

@Module({
  controllers: [SettingsController],
  providers: [Settings, { provide: SettingsStore, useClass: SqlSettingsStore }],
  exports: [Settings],
})
export class SettingsModule {}
