import { Injectable } from '@nestjs/common';
import { givenFields } from '../../../kernel/changes';
import { DEFAULT_SETTINGS, SettingsStore, type SiteSettings } from '../domain/site-settings';

@Injectable()
export class Settings {
  constructor(private readonly store: SettingsStore) {}

  async get(): Promise<SiteSettings> {
    return { ...DEFAULT_SETTINGS, ...(await this.store.load()) };
  }

  async update(changes: Partial<SiteSettings>): Promise<SiteSettings> {
    await this.store.save(givenFields(changes));
    return this.get();
  }
}
