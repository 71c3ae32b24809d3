import { Injectable } from '@nestjs/common';
import { ageSpan, span } from '../../../shared/format/span';
import { drillPath, summarize } from '../../../shared/site/pages';
import { Library } from '../../catalog';
import type { User } from '../../identity';
import { Settings } from '../../settings';
import { asHtml, asText, type Card, type MailContent } from '../domain/layout';
import type { LetterWords } from '../domain/letter';
import { paragraphsOf } from '../domain/letter-text';
import type { Message } from '../domain/mail-transport';
import { fill } from '../domain/templates';
import { Unsubscribes } from './unsubscribes';

/** Writes one member's copy of a letter, with its drills as they are at that moment. */
@Injectable()
export class LetterComposer {
  constructor(
    private readonly library: Library,
    private readonly settings: Settings,
    private readonly unsubscribes: Unsubscribes,
  ) {}

  async compose(id: string, words: LetterWords, member: User): Promise<Message> {
    const { siteName, siteUrl } = await this.settings.get();
    const values = { siteName, name: member.fullName || 'there', email: member.email };
    const { page, oneClick } = this.unsubscribes.linksFor(siteUrl, member.id, 'news');
    const content: MailContent = {
      site: { label: siteName, url: siteUrl },
      subject: fill(words.subject, values).replace(/\s+/g, ' '),
      paragraphs: paragraphsOf(words.body, siteUrl, values),
      items: [],
      cards: await this.cards(words.drillIds, siteUrl),
      action: { label: `Open ${siteName}`, url: siteUrl },
      reason: `You get this because you asked for news from ${siteName}.`,
      unsubscribeUrl: page,
    };
    return {
      id,
      to: member.email,
      subject: content.subject,
      text: asText(content),
      html: asHtml(content),
      link: siteUrl,
      unsubscribeUrl: oneClick,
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
