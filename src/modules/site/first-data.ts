import { Injectable } from '@nestjs/common';
import type { MemberViewer, Viewer } from '../../kernel/viewer';
import { type DrillFilters, readFilters } from '../../shared/drills/filters';
import { type Topic, topicFilters } from '../../shared/site/topics';
import { type DrillView, Favorites, Library } from '../catalog';
import { Downloads } from '../downloads';
import { Members, toOwnUserDto } from '../identity';
import { Memberships } from '../membership';
import { TeamRecords } from '../teams';
import { Topics, type TopicView } from '../topics';
import { SiteDescription } from './site-description';
import type { SiteDto } from './site.dto';

/** The pages that visitors arrive on, which come with their drills. */
export type Landing =
  | { route: 'home' }
  | { route: 'library'; query: URLSearchParams }
  | { route: 'topic'; topic: Topic }
  | { route: 'drill'; id: string };

/** Each field is the body of an API answer. web/src/app/first-data.ts reads them. */
export interface FirstAnswers {
  site: SiteDto;
  session: object;
  membership?: object;
  /** Whether `GET /api/teams` lists any. The teams themselves hold children's names. */
  hasTeam?: boolean;
  favoriteIds?: object;
  allowance?: object;
  library?: object;
  list?: { filters: DrillFilters; page: { items: DrillView[] } };
  topic?: TopicView;
  drill?: DrillView;
  related?: object;
}

type Part = Partial<FirstAnswers>;

/**
 * The API answers that a page needs to start. They come from the API's own use cases, so access
 * rules apply and demand is counted, just as for real requests.
 */
@Injectable()
export class FirstData {
  constructor(
    private readonly site: SiteDescription,
    private readonly members: Members,
    private readonly memberships: Memberships,
    private readonly favorites: Favorites,
    private readonly downloads: Downloads,
    private readonly library: Library,
    private readonly topics: Topics,
    private readonly teams: TeamRecords,
  ) {}

  async of(landing: Landing | undefined, viewer: Viewer): Promise<FirstAnswers> {
    const [site, user, own] = await Promise.all([
      this.site.get(),
      viewer && this.members.find(viewer.id),
      viewer && this.ofMember(viewer, landing),
    ]);
    // Loaded last. If anything above fails, the page asks again, and its demand would count twice.
    const drills = landing && (await this.drills(landing, viewer));
    return {
      site,
      session: { user: viewer && user && toOwnUserDto(user, viewer) },
      ...own,
      ...drills,
    };
  }

  private async ofMember(member: MemberViewer, landing: Landing | undefined): Promise<Part> {
    const showsCards = landing && landing.route !== 'home';
    const [membership, hasTeam, ids, allowance] = await Promise.all([
      this.memberships.of(member.id),
      this.teams.hasTeam(member.id),
      showsCards ? this.favorites.ids(member.id) : undefined,
      showsCards ? this.downloads.allowance(member) : undefined,
    ]);
    return { membership, hasTeam, favoriteIds: ids && { ids }, allowance };
  }

  private async drills(landing: Landing, viewer: Viewer): Promise<Part> {
    if (landing.route === 'drill') {
      const related = { items: await this.library.related(landing.id, viewer) };
      return { related, drill: await this.library.open(landing.id, viewer) };
    }
    if (landing.route === 'topic') {
      const filters = topicFilters(landing.topic);
      const page = await this.library.search(filters, viewer);
      return { topic: await this.topics.view(landing.topic), list: { filters, page } };
    }
    const library = await this.library.overview();
    if (landing.route === 'home') {
      const { sampleId } = library;
      return { library, drill: sampleId ? await this.library.view(sampleId, viewer) : undefined };
    }
    const filters = readFilters(landing.query);
    return { library, list: { filters, page: await this.library.search(filters, viewer) } };
  }
}
