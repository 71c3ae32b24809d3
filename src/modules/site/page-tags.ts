import { Injectable } from '@nestjs/common';
import type { Html } from '../../kernel/html';
import { DEFAULT_HERO_IMAGE, documentTitle } from '../../shared/site/pages';
import { Settings } from '../settings';
import type { FirstAnswers } from './first-data';
import type { FoundPage } from './page-finder';
import { metaTags } from './page-meta';

/** What a page's head tells search engines and link previews. */
@Injectable()
export class PageTags {
  constructor(private readonly settings: Settings) {}

  async of(
    { path, title, description = '', image = '', indexed }: FoundPage,
    _data: FirstAnswers | null,
  ): Promise<Html> {
    const { siteName, siteUrl, siteDescription, headline, heroUrl } = await this.settings.get();
    return metaTags({
      siteName,
      title: documentTitle(title, siteName, headline),
      description: description || siteDescription,
      canonical: siteUrl + path,
      image: new URL(image || (heroUrl ?? DEFAULT_HERO_IMAGE), siteUrl).href,
      indexed: indexed ?? false,
    });
  }
}
