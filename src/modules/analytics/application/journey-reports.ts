import { Injectable } from '@nestjs/common';
import { Clock } from '../../../kernel/clock';
import { Memberships, TierHistory } from '../../membership';
import { Settings } from '../../settings';
import { Calendar, rollingDays } from '../domain/calendar';
import {
  type CauseFigures,
  type Conversions,
  type Dimension,
  type DrillFigures,
  JourneyFigures,
  type Milestones,
  type Scope,
} from '../domain/journey-figures';
import { type Cohort, payingRetention, visitRetention } from '../domain/retention';
import { rankSources, type Sources } from '../domain/sources';

export type Funnel = Milestones & Conversions;

export interface Upgrades {
  causes: CauseFigures[];
  drills: DrillFigures[];
}

export const RETENTION_KINDS = ['visits', 'payments'] as const;
export type RetentionKind = (typeof RETENTION_KINDS)[number];

export interface Retention {
  timeZone: string;
  cohorts: Cohort[];
}

const MONTHS = 12;
const DRILLS = 10;

/** What brings members and subscribers, and what keeps them. docs/analytics.md defines each figure. */
@Injectable()
export class JourneyReports {
  constructor(
    private readonly figures: JourneyFigures,
    private readonly memberships: Memberships,
    private readonly tierHistory: TierHistory,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  async funnel(days?: number): Promise<Funnel> {
    const scope = await this.scope(days);
    const [milestones, conversions] = await Promise.all([
      this.figures.milestones(scope),
      this.figures.conversions(scope),
    ]);
    return { ...milestones, ...conversions };
  }

  async sources(by: Dimension, days?: number): Promise<Sources> {
    const scope = await this.scope(days);
    const [signUps, conversions] = await Promise.all([
      this.figures.signUpsBy(by, scope),
      this.figures.conversionsBy(by, scope),
    ]);
    return rankSources(signUps, conversions);
  }

  async upgrades(days?: number): Promise<Upgrades> {
    const scope = await this.scope(days);
    const [causes, drills] = await Promise.all([
      this.figures.causes(scope),
      this.figures.drills(scope, DRILLS),
    ]);
    return { causes, drills };
  }

  async retention(kind: RetentionKind): Promise<Retention> {
    const calendar = Calendar.of((await this.settings.get()).timeZone);
    const months = calendar.lastMonths(this.clock.now(), MONTHS);
    const names = months.map(({ start }) => calendar.monthOf(start));
    const cohorts =
      kind === 'visits'
        ? visitRetention(names, await this.figures.lastSeen(months))
        : payingRetention(
            names,
            await this.figures.paidStretches(months, (await this.scope()).realms),
          );
    return { timeZone: calendar.timeZone, cohorts };
  }

  /** The history is first brought up to date with the rule for who is Pro. */
  private async scope(days?: number): Promise<Scope> {
    await this.tierHistory.settleLapsed();
    return {
      since: days === undefined ? null : rollingDays(this.clock.now(), days).start,
      realms: this.memberships.countedRealms(),
    };
  }
}
