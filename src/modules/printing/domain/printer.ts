import type { Paper } from '../../../shared/printing/paper';
import type { Card } from './card/card';
import type { Sheet } from './layout/sheet';
import type { Table } from './layout/table';

/** Everything that a PDF says. Two equal printouts print alike. */
export interface Printout {
  paper: Paper;
  title: string;
  siteName: string;
  /** Each starts a new page, and they come before the cards. */
  tables: Table[];
  cards: Card[];
  /** One page, before all else. */
  sheet?: Sheet;
}

/** What a PDF lacks of its printout. */
export interface Omissions {
  /** Printed as boxes. */
  characters: string[];
  /** The titles of the parts that ran out of pages. */
  shortened: string[];
}

export interface Printed {
  pdf: Uint8Array;
  omissions: Omissions;
}

export abstract class Printer {
  /** Changes when the same printout might be drawn differently. */
  abstract readonly release: string;
  /** Waits its turn. Refuses with `too_large` what needs too much time or memory. */
  abstract print(printout: Printout): Promise<Printed>;
}
