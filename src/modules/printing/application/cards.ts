import { Injectable } from '@nestjs/common';
import { after, Clock, MINUTE } from '../../../kernel/clock';
import { FileStorage } from '../../../kernel/file-storage';
import type { Units } from '../../../shared/format/units';
import { Settings } from '../../settings';
import { type Card, type CardDrill, cardOf } from '../domain/card/card';
import { GeneratedFiles, type PrintFormat } from '../domain/generated-files';
import { Pdfs, type StoredPdf } from './pdfs';

/** Well within the ten minutes that `PdfStore` keeps a file after it was last asked for. */
const REMEMBERED_FOR = MINUTE;

interface Remembered {
  pdf: StoredPdf;
  siteName: string;
  siteUrl: string;
  until: Date;
}

/** A drill's printed card. A drill with neither steps nor a diagram has none, and gives null. */
@Injectable()
export class Cards {
  /** Without it, each download would word the card anew, and queue to note its use in one row. */
  private readonly remembered = new WeakMap<CardDrill, Record<string, Remembered>>();

  constructor(
    private readonly pdfs: Pdfs,
    private readonly files: GeneratedFiles,
    private readonly settings: Settings,
    private readonly storage: FileStorage,
    private readonly clock: Clock,
  ) {}

  /** The card's content, to be printed as part of a longer PDF. */
  async cardOf(drill: CardDrill, units: Units): Promise<Card | null> {
    return cardOf(drill, await this.settings.get(), units);
  }

  /** Has the drill's stored cards cleared away once their links have expired. */
  discard(drillUid: number): Promise<void> {
    return this.files.disown(drillUid);
  }

  /** The card as a PDF of its own. It is found much sooner for a `drill` object that was given before. */
  async stored(drill: Readonly<CardDrill>, format: PrintFormat): Promise<StoredPdf | null> {
    const { siteName, siteUrl } = await this.settings.get();
    const now = this.clock.now();
    const formatName = `${format.paper} ${format.units}`;
    const last = this.remembered.get(drill)?.[formatName];
    const isCurrent = last?.siteName === siteName && last.siteUrl === siteUrl && now < last.until;
    if (isCurrent && (await this.storage.size(last.pdf.key)) !== null) return last.pdf;

    const card = cardOf(drill, { siteName, siteUrl }, format.units);
    if (!card) return null;
    const content = { ...format, title: card.title, tables: [], cards: [card] };
    const pdf = await this.pdfs.stored({ drillUid: drill.uid }, content);
    const found = { pdf, siteName, siteUrl, until: after(now, REMEMBERED_FOR) };
    this.remembered.set(drill, { ...this.remembered.get(drill), [formatName]: found });
    return pdf;
  }
}
