import { Injectable } from '@nestjs/common';
import { Signer } from '../../../kernel/signer';
import { Config } from '../../../platform/config/config';
import { drillPath, summarize } from '../../../shared/pages';
import { Library } from '../../catalog';
import { MailedLinks, Members } from '../../identity';
import { Settings } from '../../settings';
import { DigestSubscribers } from '../domain/digest';
import { asHtml, asText, type Letter } from '../domain/layout';
import type { Mail } from '../domain/mail';
import type { Message } from '../domain/mail-transport';
import { fill, type MailKind, TEMPLATES } from '../domain/templates';

/** Where each button leads, unless the mail carries a link of its own. */
const PAGES: Partial<Record<MailKind, string>> = {
  'already-registered': '/login',
  'password-changed': '/login',
  'pro-welcome': '/drills',
  'payment-failed': '/account',
  'subscription-ended': '/account',
  digest: '/drills',
};

const DRILLS_IN_DIGEST = 12;

/** Writes a mail at the moment it is sent. */
@Injectable()
export class Composer {
  constructor(
    private readonly members: Members,
    private readonly links: MailedLinks,
    private readonly library: Library,
    private readonly subscribers: DigestSubscribers,
    private readonly settings: Settings,
    private readonly signer: Signer,
    private readonly config: Config,
  ) {}

  /** Null when the reason for the mail has gone: its link was withdrawn, or its member left. */
  async compose(mail: Mail): Promise<Message | null> {
    const { siteUrl } = this.config;
    const { linkId } = mail.details;
    const values = await this.valuesFor(mail);
    const url = linkId ? await this.links.issue(linkId) : siteUrl + (PAGES[mail.kind] ?? '/');
    const items = mail.kind === 'digest' ? await this.newDrills(mail) : [];
    if (!values || !url || (mail.kind === 'digest' && items.length === 0)) return null;

    const template = TEMPLATES[mail.kind];
    const token =
      mail.kind === 'digest' ? this.signer.sign('unsubscribe', { sub: mail.userId }) : undefined;
    const letter: Letter = {
      site: { label: values.siteName, url: siteUrl },
      subject: fill(template.subject, values).replace(/\s+/g, ' '),
      paragraphs: template.body.split(/\n\s*\n/).map((paragraph) => fill(paragraph, values)),
      items,
      action: { label: fill(template.button, values), url },
      unsubscribeUrl: token && `${siteUrl}/unsubscribe#token=${token}`,
    };
    return {
      id: mail.id,
      to: mail.recipient,
      subject: letter.subject,
      text: asText(letter),
      html: asHtml(letter),
      link: url,
      unsubscribeUrl: token && `${siteUrl}/api/mail/unsubscribe?token=${token}`,
    };
  }

  private async valuesFor({
    userId,
    details,
  }: Mail): Promise<(Record<string, string> & { siteName: string }) | null> {
    const { siteName, timeZone } = await this.settings.get();
    const recipient = await this.members.find(userId);
    const member = details.memberId ? await this.members.find(details.memberId) : recipient;
    if (!recipient || !member) return null;
    return {
      siteName,
      name: recipient.fullName,
      email: recipient.email,
      memberName: member.fullName,
      memberEmail: member.email,
      errors: details.errors ?? '',
      date: details.date
        ? new Date(details.date).toLocaleDateString('en-US', { dateStyle: 'long', timeZone })
        : '',
    };
  }

  private async newDrills({ userId, details: { after, until } }: Mail): Promise<Letter['items']> {
    if (!after || !until || !(await this.subscribers.has(userId))) return [];
    const drills = await this.library.publishedBetween(
      new Date(after),
      new Date(until),
      DRILLS_IN_DIGEST,
    );
    return drills.map(({ id, title, description, isPro }) => ({
      label: isPro ? `${title} (Pro)` : title,
      note: summarize(description),
      url: this.config.siteUrl + drillPath(id),
    }));
  }
}
