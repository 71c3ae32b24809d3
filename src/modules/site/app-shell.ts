import { Injectable } from '@nestjs/common';
import type { Viewer } from '../../kernel/viewer';
import { appIconUrl } from '../../shared/site/app-icons';
import {
  DEFAULT_HERO_IMAGE,
  documentTitle,
  drillPath,
  FIRST_DATA_ID,
  OWNER_PAGES,
  type OwnerPage,
  type Page,
  PAGES,
  summarize,
} from '../../shared/site/pages';
import { Library } from '../catalog';
import { Settings } from '../settings';
import { FirstData, type Landing } from './first-data';
import { firstPaint } from './first-paint';
import { metaTags } from './page-meta';
import { preloads } from './preloads';
import { WebBuild } from './web-build';

type ShellAnswer = { status: 200 | 404; html: string } | { movedTo: string };

type FoundPage = Page & { path: string; image?: string; landing?: Landing };

/** Data that no browser runs. Without a "<", no text in it can end the element or open a comment. */
function inertJson(id: string, value: object): string {
  const json = JSON.stringify(value).replaceAll('<', '\\u003c');
  return `<script type="application/json" id="${id}">${json}</script>`;
}

/** The web app's one document, with each page's own tags, preloads and first data written into it. */
@Injectable()
export class AppShell {
  constructor(
    private readonly library: Library,
    private readonly settings: Settings,
    private readonly firstData: FirstData,
    private readonly build: WebBuild,
  ) {}

  async answer(
    requestedPath: string,
    query: URLSearchParams,
    viewer: Viewer,
  ): Promise<ShellAnswer> {
    // As the web app's router reads it.
    const path = requestedPath.toLowerCase().replace(/(.)\/$/, '$1');
    const page = await this.find(path, query, viewer);
    if (page && page.path !== requestedPath) return { movedTo: page.path };
    const missing = {
      path: '/',
      title: path.startsWith('/drill/') ? 'Drill not found' : 'Page not found',
    };
    return { status: page ? 200 : 404, html: await this.render(page ?? missing, viewer) };
  }

  private async find(
    path: string,
    query: URLSearchParams,
    viewer: Viewer,
  ): Promise<FoundPage | null> {
    const page = PAGES[path];
    if (page && path === '/') return { ...page, path, landing: { route: 'home' } };
    if (page && path === '/drills') return { ...page, path, landing: { route: 'library', query } };
    if (page) return { ...page, path };
    if (/^\/admin\/users\/[0-9a-f-]{36}$/.test(path)) return { title: 'Member', path };
    // Always answers 200. Whether a plan exists is private, and it may be stored only on a phone.
    if (/^\/plans\/[0-9a-f-]{36}$/.test(path)) return { title: 'Practice Plan', path };
    if (/^\/(match-day|teams\/[0-9a-f-]{36}\/matches\/[0-9a-f-]{36})\/live$/.test(path))
      return { title: 'Match', path };
    if (/^\/field\/([0-9a-f-]{36}|shared)$/.test(path)) return { title: 'Field Mode', path };
    if (/^\/teams\/[0-9a-f-]{36}(\/settings|\/new-season)?$/.test(path))
      return { title: 'Team', path };
    if (/^\/teams\/[0-9a-f-]{36}\/matches\/[0-9a-f-]{36}$/.test(path))
      return { title: 'Match', path };
    if (Object.hasOwn(OWNER_PAGES, path.slice(1))) {
      const name = path.slice(1) as OwnerPage;
      return (await this.settings.get())[name]
        ? { title: OWNER_PAGES[name], path, indexed: true }
        : null;
    }
    const id = /^\/drill\/([a-z0-9-]+)$/.exec(path)?.[1];
    const drill = id && (await this.library.summaryOf(id, viewer));
    if (!drill) return null;
    return {
      path: drillPath(drill.id),
      title: drill.title,
      description: summarize(drill.description),
      image: drill.thumbnail,
      indexed: drill.published || undefined,
      landing: { route: 'drill', id: drill.id },
    };
  }

  private async render(
    { path, title, description = '', image = '', indexed, landing }: FoundPage,
    viewer: Viewer,
  ): Promise<string> {
    const { siteName, siteUrl, siteDescription, headline, logoUrl, heroUrl } =
      await this.settings.get();
    const tags = metaTags({
      siteName,
      title: documentTitle(title, siteName, headline),
      description: description || siteDescription,
      canonical: siteUrl + path,
      image: new URL(image || (heroUrl ?? DEFAULT_HERO_IMAGE), siteUrl).href,
      indexed: indexed ?? false,
    });
    const built = await this.build.page(landing?.route);
    // If this fails, the page asks the API itself, which then shows and logs the error.
    const data = await this.firstData.of(landing, viewer).catch(() => null);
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
