import { Injectable } from '@nestjs/common';
import { Database } from '../../../platform/database/database';
import { recentRead } from '../../../platform/database/recent-read';
import type { SettingsStore, SiteSettings } from '../domain/site-settings';

@Injectable()
export class SqlSettingsStore implements SettingsStore {
  readonly load: () => Promise<Partial<SiteSettings>>;

  constructor(private readonly db: Database) {
    this.load = recentRead(db, () => this.loadLatest());
  }

  async loadLatest(): Promise<Partial<SiteSettings>> {
    const { stored } = await this.db.queryOne<{ stored: Partial<SiteSettings> | null }>(
      'select jsonb_object_agg(name, value) as stored from settings',
    );
    return stored ?? {};
  }

  async save(changes: Partial<SiteSettings>): Promise<void> {
    await this.db.query(
      `insert into settings (name, value) select key, value from jsonb_each($1)
       on conflict (name) do update set value = excluded.value`,
      [JSON.stringify(changes)],
    );
  }

  async clearExcept(kept: (keyof SiteSettings)[]): Promise<void> {
    await this.db.query('delete from settings where name <> all($1)', [kept]);
  }
}
