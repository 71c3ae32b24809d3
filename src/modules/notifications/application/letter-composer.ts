import { Injectable } from '@nestjs/common';
import { ageSpan, span } from '../../../shared/format/span';
import { drillPath, summarize } from '../../../shared/site/pages';
import { Library } from '../../catalog';
import type { User } from '../../identity';
import { Settings } from '../../settings';
import { type Card, laidOut } from '../domain/layout';
import type { LetterWords } from '../domain/letter';
import { filledIn, paragraphsOf } from '../domain/letter-text';
import type { Message } from '../domain/mail-transport';
import { fill, valuesOfReader } from '../domain/templates';
import { Unsubscribes } from './unsubscribes';

/** Writes one member's copy, which is given this id. */
export type WriteCopy = (id: string, member: User) => Message;

/** Turns a letter's words into mail. */
@Injectable()
export class LetterComposer {
  constructor(
    private readonly library: Library,
    private readonly settings: Settings,
    private readonly unsubscribes: Unsubscribes,
  ) {}

  /** Does the work that is the same for every reader, with the drills as they are now. */
  async prepare(words: LetterWords): Promise<WriteCopy> {
    const { siteName, siteUrl } = await this.settings.get();
    const paragraphs = paragraphsOf(words.body, siteUrl);
    const common = {
      site: { label: siteName, url: siteUrl },
      items: [],
      cards: await this.cards(words.drillIds, siteUrl),
      action: { label: `Open ${siteName}`, url: siteUrl },
      reason: `You get this because you asked for news from ${siteName}.`,
    };
    return (id, member) => {
      const values = { siteName, ...valuesOfReader(member) };
      const { page, oneClick } = this.unsubscribes.linksFor(siteUrl, member.id, 'news');
      const mail = laidOut({
        ...common,
        subject: fill(words.subject, values),
        paragraphs: filledIn(paragraphs, values),
        unsubscribeUrl: page,
      });
      return { ...mail, id, to: member.email, unsubscribeUrl: oneClick };
    };
  }

  /** A card holds what a guest sees of a drill. One that a guest can't see is left out. */
  private async cards(drillIds: string[], siteUrl: string): Promise<Card[]> {
    const cards: Card[] = [];
    for (const id of new Set(drillIds)) {
      const drill = await this.library.summaryOf(id, null);
      if (!drill) continue;
      const ages = ageSpan(drill.ageMin, drill.ageMax);
      const players = span(drill.playersMin, drill.playersMax);
      const facts = [
        drill.isPro && 'Pro',
        ages && `Ages ${ages}`,
        players && `${players} players`,
        drill.minutes && `${drill.minutes} min`,
      ];
      cards.push({
        label: drill.title,
        url: siteUrl + drillPath(drill.id),
        note: summarize(drill.description),
        facts: facts.filter(Boolean).join(' · '),
        picture: drill.thumbnail.startsWith('/') ? siteUrl + drill.thumbnail : drill.thumbnail,
      });
    }
    return cards;
  }
}
