import { Injectable } from '@nestjs/common';
import { AppError } from '../../../kernel/errors';
import { KeyedQueue } from '../../../kernel/keyed-queue';
import type { MemberViewer } from '../../../kernel/viewer';
import { type Write, Writes } from '../../../kernel/writes';
import { type Area, setupFor } from '../../../shared/drills/area';
import type { Units } from '../../../shared/format/units';
import { drillForTeam } from '../../../shared/planning/team-drill';
import { type FoundDrill, isLocked, Library, PracticeDrills } from '../../catalog';
import { type Allowance, DownloadLinks, Downloads, type Shortfall } from '../../downloads';
import { type Card, Cards, Pdfs, type PrintFormat, type StoredPdf } from '../../printing';
import { Settings } from '../../settings';
import { drillUidsOf } from '../domain/plan';
import { calendarFile } from './calendar-file';
import { overviewPage } from './overview-page';
import { type PlanView, PlanViews } from './plan-views';

export interface PlanDownload {
  url: string;
  fileName: string;
  withCards: boolean;
  notice: string | null;
  warnings: string[];
  allowance: Allowance;
}

/** What follows a plan's overview. */
interface PlanCards {
  /** Each once, in the order of the plan. */
  drills: FoundDrill[];
  cards: Card[];
  /** For each block, why its drill has no card. */
  cardNotes: (string | null)[];
}

const NO_CARD = {
  removed: 'No card: this drill is no longer in the library.',
  locked: 'No card: this drill is for Pro members.',
  ownPdf: 'No card: download this drill’s own PDF from its page.',
  bare: 'No card: this drill has no steps or diagram.',
};
const TOO_HEAVY =
  'This PDF has the overview only: its cards are too much to draw together. Download each from its drill’s page.';

/** A plan as a PDF and as a calendar file. */
@Injectable()
export class PlanFiles {
  private readonly queue = new KeyedQueue();

  constructor(
    private readonly views: PlanViews,
    private readonly library: Library,
    private readonly drills: PracticeDrills,
    private readonly cards: Cards,
    private readonly pdfs: Pdfs,
    private readonly links: DownloadLinks,
    private readonly downloads: Downloads,
    private readonly settings: Settings,
    private readonly writes: Writes,
  ) {}

  async calendar(
    viewer: MemberViewer,
    id: string,
    units: Units,
  ): Promise<{ fileName: string; text: string }> {
    const plan = await this.views.open(viewer, id);
    return {
      fileName: `${plan.title}.ics`,
      text: await calendarFile(plan, await this.linkTo(plan.id), units),
    };
  }

  /** A member's PDFs are made one at a time, so that nobody can fill the printer's queue. */
  download(
    viewer: MemberViewer,
    id: string,
    format: PrintFormat,
    write: Write | null,
  ): Promise<PlanDownload> {
    return this.queue.run(viewer.id, () => this.handOut(viewer, id, format, write));
  }

  /** All the library's cards or none, so that no part of the allowance goes on half a practice. */
  private async handOut(
    viewer: MemberViewer,
    id: string,
    format: PrintFormat,
    write: Write | null,
  ): Promise<PlanDownload> {
    const plan = await this.views.open(viewer, id);
    const { drills, cards, cardNotes } = await this.cardsOf(viewer, plan, format.units);
    const overview = { plan, cardNotes, units: format.units, url: await this.linkTo(id) };
    const print = (printed: Card[], notice: string | null): Promise<StoredPdf> => {
      const tables = [overviewPage({ ...overview, notice })];
      return this.pdfs.stored(
        { planId: id },
        { ...format, title: plan.title, tables, cards: printed },
      );
    };
    const answer = async (
      { key, warnings }: StoredPdf,
      withCards: boolean,
      notice: string | null,
    ): Promise<PlanDownload> => {
      const fileName = `${plan.title}.pdf`;
      const allowance = await this.downloads.allowance(viewer);
      const url = await this.links.to(key, fileName);
      return { url, fileName, withCards, notice, warnings, allowance };
    };

    let shortfall = await this.downloads.shortfall(viewer, drills);
    if (!shortfall) {
      // Made first, so that a download that can't work uses none of the allowance.
      const whole = await print(cards, null).catch(nullIfTooHeavy);
      if (!whole) {
        const { key, warnings } = await print([], TOO_HEAVY);
        return answer({ key, warnings: [TOO_HEAVY, ...warnings] }, false, null);
      }
      shortfall = await this.writes.once(
        writeFor(drills, write),
        async () => (await this.downloads.recordAll(viewer, drills)).shortfall,
      );
      if (!shortfall) return answer(whole, cards.length > 0, null);
    }
    // Own drills use none of the allowance, so their cards print all the same.
    const own = cards.filter((_, at) => drills[at]?.summary.own);
    const why = explainShortfall(shortfall, await this.downloads.allowance(viewer));
    const withOwn = `This PDF has no cards of the library’s drills. ${why}`;
    const partial = own.length > 0 && (await print(own, withOwn).catch(nullIfTooHeavy));
    if (partial) return answer(partial, true, withOwn);
    const notice = `This PDF has the overview only. ${why}`;
    return answer(await print([], notice), false, notice);
  }

  /** Cards follow the viewer's own tier, even where a team's practice shows them the drill whole. */
  private async cardsOf(
    viewer: MemberViewer,
    { id: planId, blocks }: PlanView,
    units: Units,
  ): Promise<PlanCards> {
    const areas = new Map(
      blocks.flatMap(({ drill, area }) =>
        drill && !isLocked(viewer, drill) ? [[drill.id, area] as const] : [],
      ),
    );
    const own = blocks.some(({ drill }) => drill?.own)
      ? await this.ownDrillsOf(viewer, planId)
      : [];
    const drills: FoundDrill[] = [];
    const cards: Card[] = [];
    const notes = new Map<string, string>();
    for (const [id, area] of areas) {
      const drill =
        own.find((it) => it.summary.id === id) ?? (await this.library.findCached(id, null));
      const card = drill && (await this.cards.cardOf(withArea(drill, area), units));
      if (card) {
        drills.push(drill);
        // The page of another coach's drill would answer 404, so its card leads to the plan.
        const isAnothers = drill.summary.own?.isYours === false;
        cards.push(isAnothers ? { ...card, url: await this.linkTo(planId) } : card);
      } else if (!drill) notes.set(id, NO_CARD.removed);
      else notes.set(id, drill.pdf ? NO_CARD.ownPdf : NO_CARD.bare);
    }
    const cardNotes = blocks.map(({ drill, drillRemoved }) => {
      if (!drill) return drillRemoved ? NO_CARD.removed : null;
      return isLocked(viewer, drill) ? NO_CARD.locked : (notes.get(drill.id) ?? null);
    });
    return { drills, cards, cardNotes };
  }

  private async ownDrillsOf(viewer: MemberViewer, planId: string): Promise<FoundDrill[]> {
    const { plan } = await this.views.readable(viewer, planId);
    const drills = await this.drills.found(drillUidsOf(plan.blocks), viewer.id);
    return drills.filter(({ summary }) => summary.own);
  }

  private async linkTo(id: string): Promise<string> {
    return `${(await this.settings.get()).siteUrl}/plans/${id}`;
  }
}

function withArea(drill: FoundDrill, area: Area | null): FoundDrill {
  const { summary, coaching } = drill;
  const setup = setupFor({ setup: coaching.setup, area: summary.area }, area);
  return { ...drill, summary: drillForTeam(summary, area), coaching: { ...coaching, setup } };
}

/** The plan may change between two attempts, so only one with the same cards counts as a repeat. */
function writeFor(drills: FoundDrill[], write: Write | null): Write | null {
  return write && { ...write, id: `${write.id} ${drills.map(({ uid }) => uid).join()}` };
}

function nullIfTooHeavy(error: unknown): null {
  if (error instanceof AppError && error.code === 'too_large') return null;
  throw error;
}

function explainShortfall({ needed, left }: Shortfall, { limit }: Allowance): string {
  const why =
    limit === 0
      ? 'Drill cards are for Pro members only.'
      : `The cards would take ${needed} of your free downloads, and you have ${left || 'none'} left, so none was used.`;
  return `${why} Upgrade to Pro for unlimited downloads.`;
}
