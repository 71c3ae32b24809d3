import { Injectable } from '@nestjs/common';
import { after, Clock, DAY } from '../../../kernel/clock';
import { Members } from '../../identity';
import { Memberships } from '../../membership';
import { PracticeBriefs } from '../../teams';
import type { Mail, MailDetails } from '../domain/mail';
import { ReminderSubscribers } from '../domain/reminder-subscribers';
import type { MailKind } from '../domain/templates';
import { PAUSE_MAILS } from './pause-mails';

/** These go to the account's new or former address, not to its current one. */
const TO_ANOTHER_ADDRESS: MailKind[] = ['email-change', 'email-changed'];

/** Checks that a mail is still true when it is sent, which may be weeks after it was queued. */
@Injectable()
export class Relevance {
  constructor(
    private readonly members: Members,
    private readonly memberships: Memberships,
    private readonly reminders: ReminderSubscribers,
    private readonly briefs: PracticeBriefs,
    private readonly clock: Clock,
  ) {}

  /** Why the mail must not go out any more, in words for the mail log. Null if it should. */
  async reasonToSkip(mail: Mail): Promise<string | null> {
    const member = await this.members.find(mail.userId);
    if (!member) return 'The account has been deleted.';
    const isTheirAddress = member.email === mail.recipient;
    if (!isTheirAddress && !TO_ANOTHER_ADDRESS.includes(mail.kind))
      return 'The member has changed their address.';
    if (isTheirAddress && mail.kind === 'email-changed')
      return 'The member uses this address again.';
    if (mail.kind.startsWith('admin-') && member.role !== 'admin')
      return 'Its recipient is no longer an admin.';
    return this.whatHasChanged(mail);
  }

  private async whatHasChanged({ kind, userId, details, createdAt }: Mail): Promise<string | null> {
    const now = this.clock.now();
    switch (kind) {
      case 'pro-welcome':
      case 'pro-resumed':
        return (await this.isPro(userId)) ? null : 'The member is no longer Pro.';
      case 'subscription-ended': {
        const { tier, pausedBecause, paymentPending } = await this.memberships.of(userId);
        if (tier === 'pro') return 'The member is Pro again.';
        return pausedBecause || paymentPending ? 'The member has a subscription.' : null;
      }
      case 'pro-paused':
      case 'payment-returned':
      case 'payment-disputed':
      case 'subscription-on-hold': {
        const { pausedBecause, paymentPending } = await this.memberships.of(userId);
        if (paymentPending) return 'A payment is on its way.';
        return pausedBecause && PAUSE_MAILS[pausedBecause] === kind
          ? null
          : 'Pro is no longer paused for this reason.';
      }
      case 'first-payment-failed': {
        const { tier, paymentPending } = await this.memberships.of(userId);
        return tier === 'pro' || paymentPending ? 'The member has Pro, or has paid again.' : null;
      }
      case 'trial-started':
      case 'trial-ending':
      case 'admin-new-trial': {
        const { trial } = await this.memberships.of(details.memberId ?? userId);
        if (!trial) return 'The trial has ended.';
        return trial.willBeCharged ? null : 'The trial will not end in a charge.';
      }
      case 'trial-payment-failed':
      case 'payment-failed': {
        const { subscriptions } = await this.memberships.proSources(userId);
        if (!subscriptions.some(({ status }) => status === 'past_due'))
          return 'The payment is no longer overdue.';
        return new Date(details.date ?? 0) > now ? null : 'The time it gives to pay has run out.';
      }
      case 'admin-pays-twice': {
        const [member] = await this.memberships.summarize([{ id: details.memberId ?? userId }]);
        return member?.paysTwice ? null : 'The member no longer pays twice.';
      }
      case 'practice-reminder':
        return this.whyNotRemind(userId, details);
      case 'admin-sync-failed':
        return after(createdAt, DAY) > now ? null : 'It is about an earlier night’s sync.';
      default:
        return null;
    }
  }

  private async whyNotRemind(userId: string, details: MailDetails): Promise<string | null> {
    if (!(await this.reminders.has(userId))) return 'The member has turned these reminders off.';
    const brief = await this.briefs.today(userId, details);
    return brief ? null : 'The member no longer has this practice ahead of them today.';
  }

  private async isPro(userId: string): Promise<boolean> {
    return (await this.memberships.tierOf(userId)) === 'pro';
  }
}
