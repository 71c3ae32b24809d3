import { Injectable } from '@nestjs/common';
import { Config } from '../../platform/config/config';
import { LocalTools } from '../../platform/local-tools/local-tools';
import { Pricing } from '../membership';
import { Settings } from '../settings';
import { Topics } from '../topics';
import type { SiteDto } from './site.dto';

/** What anyone may know about the site. */
@Injectable()
export class SiteDescription {
  constructor(
    private readonly settings: Settings,
    private readonly pricing: Pricing,
    private readonly topics: Topics,
    private readonly localTools: LocalTools,
    private readonly config: Config,
  ) {}

  async get(): Promise<SiteDto> {
    const settings = await this.settings.get();
    return {
      name: settings.siteName,
      headline: settings.headline,
      description: settings.siteDescription,
      claims: settings.marketingClaims,
      aboutCoach: settings.aboutCoach,
      coachName: settings.coachName,
      coachPhotoUrl: settings.coachPhotoUrl,
      logoUrl: settings.logoUrl,
      heroUrl: settings.heroUrl,
      contactEmail: settings.contactEmail || null,
      hasTerms: settings.terms !== '',
      hasPrivacy: settings.privacy !== '',
      portalLoginUrl: settings.portalLoginUrl || null,
      allowRegistration: settings.allowRegistration,
      freeDownloadLimit: settings.freeDownloadLimit,
      proVideoPreviewSeconds: settings.proVideoPreviewSeconds,
      topics: await this.topics.menu(),
      prices: await this.pricing.current(),
      trialDays: await this.pricing.trialDays(),
      localMode: this.config.localMode
        ? {
            mailboxUrl: this.localTools.urlOf('mailbox'),
            sandboxUrl: this.localTools.urlOf('billing'),
          }
        : null,
    };
  }
}
