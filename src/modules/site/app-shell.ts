import { Injectable } from '@nestjs/common';
import type { Viewer } from '../../kernel/viewer';
import type { Units } from '../../shared/format/units';
import { appIconUrl } from '../../shared/site/app-icons';
import { FIRST_DATA_ID } from '../../shared/site/element-ids';
import { Settings } from '../settings';
import { FirstData } from './first-data';
import { type FoundPage, PageFinder } from './page-finder';
import { PageRenderer } from './page-renderer';
import { PageTags } from './page-tags';
import { preloads } from './preloads';
import { WebBuild } from './web-build';

interface PageRequest {
  path: string;
  /** With its "?", or empty. */
  search: string;
  viewer: Viewer;
  units: Units;
}

interface Document {
  html: string;
  /** False if the browser has to render it. */
  isRendered: boolean;
}

type ShellAnswer = (Document & { status: 200 | 404 }) | { movedTo: string };

/** Without a "<", no text in it can end its element or open a comment. */
function inertJson(value: object): string {
  return JSON.stringify(value).replaceAll('<', '\\u003c');
}

/** The web app's one document, with each page's own tags, markup and first data written into it. */
@Injectable()
export class AppShell {
  constructor(
    private readonly finder: PageFinder,
    private readonly tags: PageTags,
    private readonly settings: Settings,
    private readonly firstData: FirstData,
    private readonly build: WebBuild,
    private readonly renderer: PageRenderer,
  ) {}

  async answer(request: PageRequest): Promise<ShellAnswer> {
    const { path, search, viewer } = request;
    const page = await this.finder.locate(path, new URLSearchParams(search), viewer);
    return 'movedTo' in page ? page : { status: page.status, ...(await this.write(page, request)) };
  }

  private async write(
    page: FoundPage,
    { path, search, viewer, units }: PageRequest,
  ): Promise<Document> {
    const { landing } = page;
    const { logoUrl } = await this.settings.get();
    const built = await this.build.page(landing?.route);
    // If this fails, the page asks the API itself, which then shows and logs the error.
    const data = await this.firstData.of(landing, viewer).catch(() => null);
    const tags = await this.tags.of(page, data);
    const json = data && inertJson({ ...data, units });
    const markup = landing && json ? await this.renderer.markupOf(path + search, json) : null;
    const script = json
      ? `<script type="application/json" id="${FIRST_DATA_ID}">${json}</script>`
      : '';
    const renderedFor = markup === null ? null : viewer ? 'member' : 'guest';
    // Functions, because a replacement string would give "$&" in a title a meaning.
    const html = built.template
      .replace(appIconUrl('apple-touch-icon', null), () => appIconUrl('apple-touch-icon', logoUrl))
      .replace('</body>', (end) => script + end)
      .replace('<div id="root">', (start) => start + (markup ?? ''))
      .replace('</head>', (end) => preloads(built, renderedFor).markup + end)
      .replace(/<!--meta-->.*?<!--\/meta-->/s, () => tags.markup);
    return { html, isRendered: markup !== null };
  }
}
