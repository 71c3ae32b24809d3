import { Injectable } from '@nestjs/common';
import type { Viewer } from '../../kernel/viewer';
import { appIconUrl } from '../../shared/site/app-icons';
import { FIRST_DATA_ID } from '../../shared/site/pages';
import { Settings } from '../settings';
import { FirstData } from './first-data';
import { firstPaint } from './first-paint';
import { type FoundPage, PageFinder } from './page-finder';
import { PageTags } from './page-tags';
import { preloads } from './preloads';
import { WebBuild } from './web-build';

type ShellAnswer = { status: 200 | 404; html: string } | { movedTo: string };

/** Data that no browser runs. Without a "<", no text in it can end the element or open a comment. */
function inertJson(id: string, value: object): string {
  const json = JSON.stringify(value).replaceAll('<', '\\u003c');
  return `<script type="application/json" id="${id}">${json}</script>`;
}

/** The web app's one document, with each page's own tags, preloads and first data written into it. */
@Injectable()
export class AppShell {
  constructor(
    private readonly finder: PageFinder,
    private readonly tags: PageTags,
    private readonly settings: Settings,
    private readonly firstData: FirstData,
    private readonly build: WebBuild,
  ) {}

  async answer(
    requestedPath: string,
    query: URLSearchParams,
    viewer: Viewer,
  ): Promise<ShellAnswer> {
    const page = await this.finder.locate(requestedPath, query, viewer);
    return 'movedTo' in page
      ? page
      : { status: page.status, html: await this.render(page, viewer) };
  }

  private async render(page: FoundPage, viewer: Viewer): Promise<string> {
    const { landing } = page;
    const { logoUrl } = await this.settings.get();
    const built = await this.build.page(landing?.route);
    // If this fails, the page asks the API itself, which then shows and logs the error.
    const data = await this.firstData.of(landing, viewer).catch(() => null);
    const tags = await this.tags.of(page, data);
    const painted = landing && data && firstPaint(data.site);
    // Functions, because a replacement string would give "$&" in a title a meaning.
    return built.template
      .replace(appIconUrl('apple-touch-icon', null), () => appIconUrl('apple-touch-icon', logoUrl))
      .replace(/<!--meta-->.*<!--\/meta-->/s, () => tags.markup)
      .replace('</head>', (end) => preloads(built, landing, data).markup + end)
      .replace('<div id="root">', (start) => start + (painted ? painted.markup : ''))
      .replace('</body>', (end) => (data ? inertJson(FIRST_DATA_ID, data) : '') + end);
  }
}
