import { createHash } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import pLimit from 'p-limit';
import { Settings } from '../../settings';
import type { PrintFormat, Subject } from '../domain/generated-files';
import { warningsOf } from '../domain/omissions';
import { type Printed, Printer, type Printout } from '../domain/printer';
import { PdfStore } from './pdf-store';

/** Raise it when PDFs come to look different between releases, so that stored ones are remade. */
const PRINT_DESIGN = 4;

export interface StoredPdf {
  /** Its key in the file storage. */
  key: string;
  /** What the PDF leaves out, in words for the member. */
  warnings: string[];
}

/** Prints tables and cards as a PDF, and stores it until its content changes. */
@Injectable()
export class Pdfs {
  private readonly longDocuments = pLimit(1);

  constructor(
    private readonly printer: Printer,
    private readonly store: PdfStore,
    private readonly settings: Settings,
  ) {}

  /** Who may have the PDF is for the caller to check. */
  async stored(
    subject: Subject,
    { units, ...content }: Omit<Printout, 'siteName'> & PrintFormat,
  ): Promise<StoredPdf> {
    const { siteName } = await this.settings.get();
    const printout = { ...content, siteName };
    const fingerprint = createHash('sha256')
      .update(JSON.stringify([this.printer.release, PRINT_DESIGN, units, printout]))
      .digest('base64url');
    const version = { subject, paper: printout.paper, units, fingerprint };
    const { key, omissions } = await this.store.findOrMake(version, () => this.print(printout));
    return { key, warnings: warningsOf(omissions) };
  }

  /** Longer documents queue here first, so that a single card waits for one of them at most. */
  private print(printout: Printout): Promise<Printed> {
    const isOneCard = printout.tables.length === 0 && printout.cards.length === 1;
    const print = (): Promise<Printed> => this.printer.print(printout);
    return isOneCard ? print() : this.longDocuments(print);
  }
}
