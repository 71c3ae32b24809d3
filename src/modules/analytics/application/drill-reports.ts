import { Injectable } from '@nestjs/common';
import { Clock } from '../../../kernel/clock';
import { rollingDays } from '../domain/calendar';
import {
  DownloadFigures,
  type DownloadTotals,
  type DrillDownloads,
} from '../domain/download-figures';
import { RatingFigures, type RatingOrder, type RatingsPage } from '../domain/rating-figures';
import { classifyTrend, type Trend } from '../domain/trend';

export type DrillStats = Omit<DrillDownloads, 'previous7Days'> & { trend: Trend };

export interface DownloadSummary extends DownloadTotals {
  last30Days: number;
  last7Days: number;
  last24Hours: number;
}

/** The figures about drills, their downloads and their ratings. docs/analytics.md defines each. */
@Injectable()
export class DrillReports {
  constructor(
    private readonly figures: DownloadFigures,
    private readonly ratingFigures: RatingFigures,
    private readonly clock: Clock,
  ) {}

  async summary(): Promise<DownloadSummary> {
    const now = this.clock.now();
    const [totals, [last30Days = 0, last7Days = 0, last24Hours = 0]] = await Promise.all([
      this.figures.totals(),
      this.figures.countIn([30, 7, 1].map((days) => rollingDays(now, days))),
    ]);
    return { ...totals, last30Days, last7Days, last24Hours };
  }

  async page(limit: number, offset: number): Promise<{ items: DrillStats[]; total: number }> {
    const [items, total] = await Promise.all([
      this.figures.ranking({ limit, offset }).then((keys) => this.stats(keys, this.clock.now())),
      this.figures.drillCount(),
    ]);
    return { items, total };
  }

  ratings(sort: RatingOrder, limit: number, offset: number): Promise<RatingsPage> {
    return this.ratingFigures.page(sort, limit, offset);
  }

  /** The order is fixed at the start, so a download meanwhile can't make a drill repeat or vanish. */
  async *all(batchSize: (done: number) => number): AsyncGenerator<DrillStats[]> {
    const now = this.clock.now();
    const keys = await this.figures.ranking();
    for (let done = 0; done < keys.length; done += batchSize(done))
      yield await this.stats(keys.slice(done, done + batchSize(done)), now);
  }

  private async stats(keys: number[], now: Date): Promise<DrillStats[]> {
    return (await this.figures.ofDrills(keys, now)).map(({ previous7Days, ...drill }) => ({
      ...drill,
      trend: classifyTrend(drill.last7Days, previous7Days),
    }));
  }
}
