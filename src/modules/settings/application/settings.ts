import { Injectable } from '@nestjs/common';
import { givenFields } from '../../../kernel/changes';
import { invalidField } from '../../../kernel/errors';
import { Jobs, JobType } from '../../../kernel/jobs';
import { Config } from '../../../platform/config/config';
import {
  DEFAULT_SETTINGS,
  KEPT_ON_RESET,
  SettingsStore,
  type SiteSettings,
} from '../domain/site-settings';

export const SETTINGS_CHANGED = new JobType('settings.changed');

type CurrentSettings = SiteSettings & { siteUrlLocked: boolean };

@Injectable()
export class Settings {
  constructor(
    private readonly store: SettingsStore,
    private readonly config: Config,
    private readonly jobs: Jobs,
  ) {}

  /** Without `latest`, another instance's change may take a moment to show. */
  async get({ latest = false } = {}): Promise<CurrentSettings> {
    const stored = await (latest ? this.store.loadLatest() : this.store.load());
    const settings = { ...DEFAULT_SETTINGS, ...stored };
    const { hasPublicUrl, siteUrl } = this.config;
    return {
      ...settings,
      siteUrl: hasPublicUrl ? siteUrl : settings.siteUrl || siteUrl,
      siteUrlLocked: hasPublicUrl,
    };
  }

  async update(changes: Partial<SiteSettings>): Promise<CurrentSettings> {
    const given = givenFields(changes);
    if (given.siteUrl) given.siteUrl = this.siteUrlToStore(new URL(given.siteUrl).origin);
    await this.store.save(given);
    await this.jobs.enqueue(SETTINGS_CHANGED, {});
    return this.get();
  }

  async reset(): Promise<CurrentSettings> {
    await this.store.clearExcept(KEPT_ON_RESET);
    await this.jobs.enqueue(SETTINGS_CHANGED, {});
    return this.get();
  }

  private siteUrlToStore(origin: string): string {
    // The form sends back the default address that it was shown. Storing it would break links when
    // the port changes.
    if (origin === this.config.siteUrl) return '';
    if (!this.config.hasPublicUrl) return origin;
    throw invalidField('siteUrl', "siteUrl is set by PUBLIC_URL, and can't be changed here.");
  }
}
