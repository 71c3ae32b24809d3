import { Injectable } from '@nestjs/common';
import type { Html } from '../../kernel/html';
import { DEFAULT_HERO_IMAGE, documentTitle } from '../../shared/site/pages';
import { Library } from '../catalog';
import { Settings } from '../settings';
import type { FirstAnswers } from './first-data';
import type { FoundPage } from './page-finder';
import { metaTags } from './page-meta';
import { aboutDrill, aboutList, type Thing, website } from './structured-data';

/** What a page's head tells search engines and link previews. */
@Injectable()
export class PageTags {
  constructor(
    private readonly settings: Settings,
    private readonly library: Library,
  ) {}

  async of(page: FoundPage, data: FirstAnswers | null): Promise<Html> {
    const { path, canonical = path, title, description = '', image = '', indexed = false } = page;
    const { siteName, siteUrl, siteDescription, headline, heroUrl } = await this.settings.get();
    return metaTags({
      siteName,
      title: documentTitle(title, siteName, headline),
      description: description || siteDescription,
      canonical: siteUrl + canonical,
      image: new URL(image || (heroUrl ?? DEFAULT_HERO_IMAGE), siteUrl).href,
      indexed,
      things: indexed && canonical === path ? await this.thingsOn(page, data) : [],
    });
  }

  private async thingsOn({ landing }: FoundPage, data: FirstAnswers | null): Promise<Thing[]> {
    if (!landing) return [];
    const site = await this.settings.get();
    if (landing.route === 'home') return [website(site)];
    if (landing.route !== 'drill') {
      const topic = landing.route === 'topic' ? landing.topic : {};
      return aboutList(topic, data?.list?.page.items ?? [], site);
    }
    // A member's own copy of the drill may hold a video link that is signed for them.
    const summary = await this.library.summaryOf(landing.id, null);
    const drills = await this.library.present(summary ? [summary] : [], null);
    return drills.flatMap((drill) => aboutDrill(drill, site));
  }
}
