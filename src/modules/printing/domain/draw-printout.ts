import { unprintableIn } from '../../../shared/printing/printable';
import { drawCard, textOfCard } from './card/draw-card';
import type { Canvas } from './layout/canvas';
import { Pages } from './layout/pages';
import { drawSheet, textOfSheet } from './layout/sheet';
import { drawTable, textOfTable } from './layout/table';
import type { Printed, Printout } from './printer';

/**
 * A PDF's cards share the `cards` pages evenly. The largest diagram takes 7, so 30 cards always
 * fit.
 */
const MOST_PAGES = { table: 30, card: 20, cards: 240 };

export async function drawPrintout(canvas: Canvas, printout: Printout): Promise<Printed> {
  const { siteName, sheet, tables, cards } = printout;
  const pages = new Pages(canvas, siteName);
  const perCard = Math.min(MOST_PAGES.card, Math.floor(MOST_PAGES.cards / cards.length));
  const characters = new Set<string>();
  const shortened: string[] = [];
  const losesLetters = (text: string): boolean => {
    const lost = unprintableIn(`${siteName}\n${text}`);
    for (const character of lost) characters.add(character);
    return lost.length > 0;
  };

  if (sheet && !drawSheet(pages, sheet, losesLetters(textOfSheet(sheet))))
    shortened.push(sheet.title);
  for (const table of tables) {
    const part = { mostPages: MOST_PAGES.table, hasBoxes: losesLetters(textOfTable(table)) };
    if (!drawTable(pages, table, part)) shortened.push(table.title);
  }
  for (const card of cards) {
    const part = { mostPages: perCard, hasBoxes: losesLetters(textOfCard(card)) };
    if (!drawCard(pages, card, part)) shortened.push(card.title);
  }
  return { pdf: await pages.finish(), omissions: { characters: [...characters], shortened } };
}
