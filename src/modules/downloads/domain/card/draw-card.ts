import type { Pages } from '../print/pages';
import type { Card } from './card';
import { drawHead } from './head';
import { flowOverPages } from './many-pages';
import { drawOnOnePage } from './one-page';

/** Raise it when cards come to look different between releases, so that stored ones are remade. */
export const CARD_DESIGN = 2;

/** Adds a card, from the top of a new page. */
export async function drawCard(pages: Pages, card: Card): Promise<void> {
  const invitation = card.diagram?.steps.length ? 'Watch it move at' : 'Open this drill at';
  const link = { url: card.url, invitation };
  await pages.addPage(link);
  const top = drawHead(pages, card);
  if (drawOnOnePage(pages, card, top)) return;
  await flowOverPages(pages, card, top, async () => {
    await pages.addPage(link);
    return pages.runningHead(card.title);
  });
}
