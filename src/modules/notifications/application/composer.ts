import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { after, Clock, DAY } from '../../../kernel/clock';
import { Config } from '../../../platform/config/config';
import { drillPath, summarize } from '../../../shared/site/pages';
import { Library } from '../../catalog';
import { MailedLinks, Members, type User } from '../../identity';
import { Memberships } from '../../membership';
import { Settings, type SiteSettings } from '../../settings';
import { PracticeBriefs } from '../../teams';
import { DigestSubscribers } from '../domain/digest';
import { TemplateStore } from '../domain/editable-templates';
import { laidOut, type MailContent } from '../domain/layout';
import type { Mail, MailDetails } from '../domain/mail';
import type { Message } from '../domain/mail-transport';
import {
  fill,
  type Template,
  type TemplateKind,
  TEMPLATES,
  valuesOfReader,
} from '../domain/templates';
import { itemsOfBrief, SAMPLE_BRIEF, valuesOfBrief } from './reminder-words';
import { sampleTrial, TRIAL_MAILS, valuesOfTrial } from './trial-words';
import { type UnsubscribeLinks, Unsubscribes } from './unsubscribes';

/** Where each button leads, unless the mail carries a link of its own. */
const PAGES: Partial<Record<TemplateKind, string>> = {
  'already-registered': '/login',
  'password-changed': '/login',
  'two-factor-on': '/account',
  'two-factor-off': '/account',
  'pro-welcome': '/drills',
  'trial-started': '/drills',
  'trial-ending': '/account',
  'trial-payment-failed': '/account',
  'payment-failed': '/account',
  'pro-paused': '/account',
  'payment-returned': '/account',
  'first-payment-failed': '/checkout',
  'payment-disputed': '/account',
  'subscription-on-hold': '/account',
  'pro-resumed': '/drills',
  'subscription-ended': '/account',
  digest: '/drills',
  'practice-reminder': '/teams',
  'admin-new-member': '/admin/users',
  'admin-new-trial': '/admin/users',
  'admin-new-subscriber': '/admin/users',
  'admin-pays-twice': '/admin/users',
  'admin-dispute': '/admin/users',
  'admin-dispute-no-member': '/admin',
  'admin-sync-failed': '/admin',
};

const DRILLS_IN_DIGEST = 12;
const UNREAD_SENDER = /\b(no|do[-_.]?not)[-_.]?reply[^@\s]*@/i;

type Content = Omit<Message, 'id' | 'to'>;
type Extras = Partial<Pick<MailContent, 'items' | 'unsubscribeUrl'>>;

/** Writes a mail at the moment it is sent. */
@Injectable()
export class Composer {
  constructor(
    private readonly members: Members,
    private readonly memberships: Memberships,
    private readonly links: MailedLinks,
    private readonly library: Library,
    private readonly subscribers: DigestSubscribers,
    private readonly templates: TemplateStore,
    private readonly settings: Settings,
    private readonly briefs: PracticeBriefs,
    private readonly unsubscribes: Unsubscribes,
    private readonly clock: Clock,
    private readonly config: Config,
  ) {}

  /** Null when the reason for the mail has gone: its link was withdrawn, or its member left. */
  async compose(mail: Mail): Promise<Message | null> {
    const recipient = await this.members.find(mail.userId);
    const content = recipient && (await this.contentOf(mail, recipient));
    // A resent mail keeps its id, so that mail programs show it once. A mail with a link gets a new
    // id, because its new link replaces the one in the first copy.
    const id = mail.details.linkId ? randomUUID() : mail.id;
    return content && { id, to: mail.recipient, replyTo: await this.replyTo(mail), ...content };
  }

  /** A draft as it would look, with the admin standing in for the member. It has no live link. */
  async sample(admin: User, kind: TemplateKind, draft: Template): Promise<Content> {
    const site = await this.settings.get();
    const now = this.clock.now();
    const details = { date: after(now, 7 * DAY).toISOString(), errors: '2', dispute: 'du_sample' };
    const items = kind === 'digest' ? await this.drillsPublished(site, new Date(0), now, 3) : [];
    const values = {
      ...valuesOf(site, admin, admin, details),
      ...valuesOfBrief(SAMPLE_BRIEF),
      ...valuesOfTrial(sampleTrial(now), site.timeZone),
    };
    const words = filled(draft, values);
    return write(site, words, site.siteUrl + (PAGES[kind] ?? '/'), { items });
  }

  /**
   * The notice of a changed address asks for a reply. If the sender is a no-reply address, replies
   * go to the longest-serving admin.
   */
  private async replyTo({ kind, userId }: Mail): Promise<string | undefined> {
    if (kind !== 'email-changed' || !UNREAD_SENDER.test(this.config.smtp?.from ?? '')) return;
    // Never the account itself, whose new address may be a thief's.
    const admins = (await this.members.admins()).filter(({ id }) => id !== userId);
    return admins.toSorted((a, b) => a.createdAt.getTime() - b.createdAt.getTime())[0]?.email;
  }

  private async contentOf({ kind, details }: Mail, recipient: User): Promise<Content | null> {
    const { subject = '', body = '', button = '', memberId, linkId } = details;
    if (kind === 'test') {
      return this.sample(recipient, details.template as TemplateKind, {
        subject: `[Test] ${subject}`,
        body,
        button,
      });
    }
    const site = await this.settings.get();
    if (kind === 'message') {
      const values = valuesOf(site, recipient, recipient, details);
      return write(
        site,
        filled({ subject, body, button: 'Open {{siteName}}' }, values),
        site.siteUrl,
      );
    }

    const member = memberId ? await this.members.find(memberId) : recipient;
    if (!member) return null;
    const template = (await this.templates.edited())[kind] ?? TEMPLATES[kind];
    if (kind === 'practice-reminder') return this.reminder(site, template, recipient, details);
    const values = valuesOf(site, recipient, member, details);
    if (TRIAL_MAILS.includes(kind)) {
      const { trial } = await this.memberships.of(member.id);
      if (!trial) return null;
      Object.assign(values, valuesOfTrial(trial, site.timeZone));
    }
    const words = filled(template, values);
    const page = site.siteUrl + (PAGES[kind] ?? '/') + (memberId ? `/${memberId}` : '');
    if (kind === 'digest') return this.digest(site, words, page, recipient, details);
    const url = linkId ? await this.links.issue(linkId) : page;
    return url === null ? null : write(site, words, url);
  }

  private async digest(
    site: SiteSettings,
    words: Template,
    page: string,
    { id }: User,
    details: MailDetails,
  ): Promise<Content | null> {
    if (!details.after || !details.until || !(await this.subscribers.has(id))) return null;
    const items = await this.drillsPublished(
      site,
      new Date(details.after),
      new Date(details.until),
      DRILLS_IN_DIGEST,
    );
    if (items.length === 0) return null;
    return writeForList(site, words, page, items, this.unsubscribes.linksFor(site.siteUrl, id));
  }

  private async reminder(
    site: SiteSettings,
    template: Template,
    recipient: User,
    details: MailDetails,
  ): Promise<Content | null> {
    const brief = await this.briefs.today(recipient.id, details);
    if (!brief) return null;
    const { siteUrl } = site;
    const values = { ...valuesOf(site, recipient, recipient, details), ...valuesOfBrief(brief) };
    const links = this.unsubscribes.linksFor(siteUrl, recipient.id, 'practices');
    const items = itemsOfBrief(brief, siteUrl);
    return writeForList(site, filled(template, values), siteUrl + brief.path, items, links);
  }

  private async drillsPublished(
    { siteUrl }: SiteSettings,
    from: Date,
    until: Date,
    limit: number,
  ): Promise<MailContent['items']> {
    const drills = await this.library.publishedBetween(from, until, limit);
    return drills.map(({ id, title, description, isPro }) => ({
      label: isPro ? `${title} (Pro)` : title,
      note: summarize(description),
      url: siteUrl + drillPath(id),
    }));
  }
}

function valuesOf(
  { siteName, timeZone }: SiteSettings,
  recipient: User,
  member: User,
  { date, errors = '', amount = '', dispute = '' }: MailDetails,
): Record<string, string> {
  return {
    siteName,
    ...valuesOfReader(recipient),
    memberName: member.fullName || member.email,
    memberEmail: member.email,
    errors,
    amount,
    dispute,
    date: date ? new Date(date).toLocaleDateString('en-US', { dateStyle: 'long', timeZone }) : '',
  };
}

function filled({ subject, body, button }: Template, values: Record<string, string>): Template {
  return { subject: fill(subject, values), body: fill(body, values), button: fill(button, values) };
}

function write(site: SiteSettings, words: Template, url: string, extras: Extras = {}): Content {
  return laidOut({
    site: { label: site.siteName, url: site.siteUrl },
    subject: words.subject,
    paragraphs: words.body.split(/\r?\n\s*\n/),
    items: [],
    action: { label: words.button, url },
    ...extras,
  });
}

/** A mail that the member asked for, and can stop. */
function writeForList(
  site: SiteSettings,
  words: Template,
  url: string,
  items: MailContent['items'],
  { page, oneClick }: UnsubscribeLinks,
): Content {
  return { ...write(site, words, url, { items, unsubscribeUrl: page }), unsubscribeUrl: oneClick };
}
