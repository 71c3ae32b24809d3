import { Injectable } from '@nestjs/common';
import type { CurrentUser } from '../../../kernel/current-user';
import { Turnstile } from '../../../kernel/turnstile';
import type { Paper } from '../../../shared/paper';
import { Library } from '../../catalog';
import {
  type Allowance,
  type CardDrill,
  Cards,
  Downloads,
  Handouts,
  hasCard,
  type Shortfall,
} from '../../downloads';
import { Settings } from '../../settings';
import { calendarFile } from './calendar-file';
import { drawOverview } from './overview-page';
import { type BlockView, type PlanView, PlanViews } from './plan-views';

export interface PlanDownload {
  url: string;
  fileName: string;
  withCards: boolean;
  notice: string | null;
  allowance: Allowance;
}

/** A plan as a PDF and as a calendar file. */
@Injectable()
export class PlanFiles {
  private readonly turnstile = new Turnstile({ atOnce: 2, waiting: 20, perParty: 4 });

  constructor(
    private readonly views: PlanViews,
    private readonly library: Library,
    private readonly cards: Cards,
    private readonly handouts: Handouts,
    private readonly downloads: Downloads,
    private readonly settings: Settings,
  ) {}

  async calendar(caller: CurrentUser, id: string): Promise<{ fileName: string; text: string }> {
    const plan = await this.views.open(caller, id);
    return { fileName: `${plan.title}.ics`, text: calendarFile(plan, await this.linkTo(plan.id)) };
  }

  async download(caller: CurrentUser, id: string, paper: Paper): Promise<PlanDownload> {
    const plan = await this.views.open(caller, id);
    // The allowance is charged within the turn, so a request that is turned away uses none of it.
    return this.turnstile.pass(() => this.handOut(caller, plan, paper), caller.id);
  }

  /** All the cards or none, so that no part of the allowance goes on half a practice. */
  private async handOut(caller: CurrentUser, plan: PlanView, paper: Paper): Promise<PlanDownload> {
    const drills = await this.drillsWithCards(plan.blocks);
    const fileName = `${plan.title}.pdf`;
    const cardNotes = plan.blocks.map((block) => whyNoCard(block, drills));
    const overview = { plan, cardNotes, url: await this.linkTo(plan.id) };
    const print = async (cards: CardDrill[], notice: string | null): Promise<string> => {
      const document = await this.cards.open(paper, plan.title);
      await drawOverview(document.pages, { ...overview, notice });
      for (const drill of cards) await document.addCard(drill);
      return this.handouts.linkTo(await document.pages.finish(), fileName);
    };

    let shortfall = await this.downloads.shortfall(caller, drills);
    if (!shortfall) {
      // Made first, so that a download that can't work uses none of the allowance.
      const url = await print(drills, null);
      const { allowance, ...tally } = await this.downloads.recordAll(caller, drills);
      if (!tally.shortfall)
        return { url, fileName, withCards: drills.length > 0, notice: null, allowance };
      shortfall = tally.shortfall;
    }
    const allowance = await this.downloads.allowance(caller);
    const notice = explainShortfall(shortfall, allowance);
    return { url: await print([], notice), fileName, withCards: false, notice, allowance };
  }

  /** Each once, in the order of the plan. */
  private async drillsWithCards(blocks: BlockView[]): Promise<CardDrill[]> {
    const ids = new Set(blocks.flatMap(({ drill }) => (drill && !drill.locked ? drill.id : [])));
    const drills: CardDrill[] = [];
    for (const id of ids) {
      const drill = await this.library.find(id, null);
      if (drill && hasCard(drill)) drills.push(drill);
    }
    return drills;
  }

  private async linkTo(id: string): Promise<string> {
    return `${(await this.settings.get()).siteUrl}/plans/${id}`;
  }
}

function whyNoCard({ drill, drillRemoved }: BlockView, withCards: CardDrill[]): string | null {
  if (drillRemoved) return 'No card: this drill is no longer in the library.';
  if (!drill || withCards.some(({ summary }) => summary.id === drill.id)) return null;
  return drill.locked
    ? 'No card: this drill is for Pro members.'
    : 'No card: this drill has no steps or diagram.';
}

function explainShortfall({ needed, left }: Shortfall, { limit }: Allowance): string {
  const why =
    limit === 0
      ? 'Drill cards are for Pro members only.'
      : `The cards would take ${needed} of your free downloads, and you have ${left || 'none'} left, so none was used.`;
  return `This PDF has the overview only. ${why} Upgrade to Pro for unlimited downloads.`;
}
