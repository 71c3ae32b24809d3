import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Injectable } from '@nestjs/common';
import type { Visitor } from '../../kernel/current-user';
import { Config } from '../../platform/config/config';
import {
  DEFAULT_HERO_IMAGE,
  documentTitle,
  drillPath,
  OWNER_PAGES,
  type OwnerPage,
  type Page,
  PAGES,
  summarize,
} from '../../shared/pages';
import { Library } from '../catalog';
import { Settings } from '../settings';
import { metaTags } from './page-meta';

export type ShellAnswer = { status: 200 | 404; html: string } | { movedTo: string };

type FoundPage = Page & { path: string; image?: string };

/** The web app's one document, with each page's own title and share tags written into it. */
@Injectable()
export class AppShell {
  private template?: string;

  constructor(
    private readonly library: Library,
    private readonly settings: Settings,
    private readonly config: Config,
  ) {}

  async answer(requestedPath: string, visitor: Visitor): Promise<ShellAnswer> {
    // As the web app's router reads it.
    const path = requestedPath.toLowerCase().replace(/(.)\/$/, '$1');
    const page = await this.find(path, visitor);
    if (page && page.path !== requestedPath) return { movedTo: page.path };
    const missing = {
      path: '/',
      title: path.startsWith('/drill/') ? 'Drill not found' : 'Page not found',
    };
    return { status: page ? 200 : 404, html: await this.render(page ?? missing) };
  }

  private async find(path: string, visitor: Visitor): Promise<FoundPage | null> {
    const page = PAGES[path];
    if (page) return { ...page, path };
    if (/^\/admin\/users\/[0-9a-f-]{36}$/.test(path)) return { title: 'Member', path };
    // Whether the plan exists is its owner's business, and it may be kept on their phone only.
    if (/^\/plans\/[0-9a-f-]{36}$/.test(path)) return { title: 'Practice Plan', path };
    if (/^\/field\/[0-9a-f-]{36}$/.test(path)) return { title: 'Field Mode', path };
    if (Object.hasOwn(OWNER_PAGES, path.slice(1))) {
      const name = path.slice(1) as OwnerPage;
      return (await this.settings.get())[name]
        ? { title: OWNER_PAGES[name], path, indexed: true }
        : null;
    }
    const id = /^\/drill\/([a-z0-9-]+)$/.exec(path)?.[1];
    const drill = id && (await this.library.find(id, visitor))?.summary;
    if (!drill) return null;
    return {
      path: drillPath(drill.id),
      title: drill.title,
      description: summarize(drill.description),
      image: drill.thumbnail,
      indexed: drill.published || undefined,
    };
  }

  private async render({
    path,
    title,
    description = '',
    image = '',
    indexed,
  }: FoundPage): Promise<string> {
    const { siteName, siteUrl, siteDescription, heroUrl } = await this.settings.get();
    const tags = metaTags({
      siteName,
      title: documentTitle(title, siteName),
      description: description || siteDescription,
      canonical: siteUrl + path,
      image: new URL(image || (heroUrl ?? DEFAULT_HERO_IMAGE), siteUrl).href,
      indexed: indexed ?? false,
    });
    this.template ??= await readFile(join(this.config.webDir, 'index.html'), 'utf8');
    // A function, because a replacement string would give "$&" in a title a meaning.
    return this.template.replace(/<!--meta-->.*<!--\/meta-->/s, () => tags.markup);
  }
}
