import { Injectable } from '@nestjs/common';
import { KeyedQueue } from '../../../kernel/keyed-queue';
import type { MemberViewer } from '../../../kernel/viewer';
import { DownloadLinks } from '../../downloads';
import { Pdfs, type PrintFormat } from '../../printing';
import { Settings } from '../../settings';
import { seasonSheet } from './season-sheet';
import { SeasonViews } from './season-views';
import { TeamAccess } from './team-access';
import { TeamEvents } from './team-events';

export interface SeasonDownload {
  url: string;
  fileName: string;
  warnings: string[];
}

/** A season on one page. It has no drill on it, so it uses none of the free downloads. */
@Injectable()
export class SeasonPdfs {
  private readonly queue = new KeyedQueue();

  constructor(
    private readonly access: TeamAccess,
    private readonly views: SeasonViews,
    private readonly events: TeamEvents,
    private readonly pdfs: Pdfs,
    private readonly links: DownloadLinks,
    private readonly settings: Settings,
  ) {}

  /** A member's PDFs are made one at a time, so that nobody can fill the printer's queue. */
  download(
    viewer: MemberViewer,
    { teamId, seasonId }: { teamId: string; seasonId: string },
    format: PrintFormat,
  ): Promise<SeasonDownload> {
    return this.queue.run(viewer.id, async () => {
      const team = await this.access.get(viewer, teamId);
      const season = await this.views.open(viewer, teamId, seasonId);
      const page = `${(await this.settings.get()).siteUrl}/teams/${team.id}`;
      const sheet = seasonSheet(team, season, await this.events.of(team), page);
      const title = `${team.name} season`;
      const printout = { ...format, title, sheet, tables: [], cards: [] };
      const { key, warnings } = await this.pdfs.stored({ seasonId }, printout);
      const fileName = `${title}.pdf`;
      return { url: await this.links.to(key, fileName), fileName, warnings };
    });
  }
}
