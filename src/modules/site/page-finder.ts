import { Injectable } from '@nestjs/common';
import type { Viewer } from '../../kernel/viewer';
import { readFilters } from '../../shared/drills/filters';
import { libraryPage } from '../../shared/site/library-page';
import {
  drillPath,
  OWNER_PAGES,
  type OwnerPage,
  type Page,
  PAGES,
  summarize,
} from '../../shared/site/pages';
import { topicAt, topicTitle } from '../../shared/site/topics';
import { Library } from '../catalog';
import { Settings } from '../settings';
import { Topics } from '../topics';
import type { Landing } from './first-data';

type KnownPage = Page & { path: string; image?: string; landing?: Landing };

export type FoundPage = KnownPage & { status: 200 | 404 };

/** Says which page an address names, or where it has moved to. */
@Injectable()
export class PageFinder {
  constructor(
    private readonly library: Library,
    private readonly topics: Topics,
    private readonly settings: Settings,
  ) {}

  async locate(
    requestedPath: string,
    query: URLSearchParams,
    viewer: Viewer,
  ): Promise<FoundPage | { movedTo: string }> {
    // As the web app's router reads it.
    const path = requestedPath.toLowerCase().replace(/(.)\/$/, '$1');
    const page = await this.find(path, query, viewer);
    if (page)
      return page.path === requestedPath ? { ...page, status: 200 } : { movedTo: page.path };
    const title = path.startsWith('/drill/') ? 'Drill not found' : 'Page not found';
    return { path: '/', title, status: 404 };
  }

  private async find(
    path: string,
    query: URLSearchParams,
    viewer: Viewer,
  ): Promise<KnownPage | null> {
    const page = PAGES[path];
    if (page && path === '/') return { ...page, path, landing: { route: 'home' } };
    if (page && path === '/drills')
      return { ...libraryPage(readFilters(query)), path, landing: { route: 'library', query } };
    if (page) return { ...page, path };
    if (/^\/admin\/users\/[0-9a-f-]{36}$/.test(path)) return { title: 'Member', path };
    if (/^\/admin\/letters\/[0-9a-f-]{36}$/.test(path)) return { title: 'Letter', path };
    // Always answers 200. Whether a plan exists is private, and it may be stored only on a phone.
    if (/^\/plans\/[0-9a-f-]{36}$/.test(path)) return { title: 'Practice Plan', path };
    if (/^\/my\/drills\/[\w-]+\/edit$/.test(path)) return { title: 'Edit Drill', path };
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
    const topic = topicAt(path);
    if (topic) {
      const view = await this.topics.view(topic);
      return {
        path: view.path,
        title: topicTitle(topic),
        description: view.description,
        indexed: view.indexed || undefined,
        landing: { route: 'topic', topic },
      };
    }
    const id = /^\/drill\/([a-z0-9_-]+)$/.exec(path)?.[1];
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
}
