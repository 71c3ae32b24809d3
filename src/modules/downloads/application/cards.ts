import { createHash } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { Paper } from '../../../shared/paper';
import { Settings } from '../../settings';
import { type CardDrill, cardOf } from '../domain/card/card';
import { CARD_DESIGN, drawCard } from '../domain/card/draw-card';
import { Printer } from '../domain/print/canvas';
import { Pages } from '../domain/print/pages';
import { Handouts } from './handouts';

/** A PDF in the making, for pages of one's own and drills' cards. */
interface CardDocument {
  pages: Pages;
  /** Adds nothing for a drill without a card. Who may have the card is for the caller to check. */
  addCard(drill: CardDrill): Promise<void>;
}

@Injectable()
export class Cards {
  constructor(
    private readonly printer: Printer,
    private readonly handouts: Handouts,
    private readonly settings: Settings,
  ) {}

  async open(paper: Paper, title: string): Promise<CardDocument> {
    const site = await this.settings.get();
    const pages = await this.blankPages(paper, title, site.siteName);
    const addCard = async (drill: CardDrill): Promise<void> => {
      const card = cardOf(drill, site);
      if (card) await drawCard(pages, card);
    };
    return { pages, addCard };
  }

  /** The key of the drill's card in the storage, made if need be. Null if it can have none. */
  async stored(drill: CardDrill, paper: Paper): Promise<string | null> {
    const card = cardOf(drill, await this.settings.get());
    if (!card) return null;
    const fingerprint = createHash('sha256')
      .update(JSON.stringify([this.printer.release, CARD_DESIGN, card]))
      .digest('base64url');
    return this.handouts.keptCard({ drillUid: drill.uid, paper, fingerprint }, async () => {
      const pages = await this.blankPages(paper, card.title, card.siteName);
      await drawCard(pages, card);
      return pages.finish();
    });
  }

  private async blankPages(paper: Paper, title: string, siteName: string): Promise<Pages> {
    return new Pages(await this.printer.open(paper, { title, author: siteName }), siteName);
  }
}
