import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Jobs, type JobType } from '../../../kernel/jobs';
import { formatMoney } from '../../../shared/format/money';
import {
  EmailChanged,
  LinkRequested,
  MemberJoined,
  Members,
  PasswordChanged,
  SignUpRepeated,
  TwoFactorChanged,
} from '../../identity';
import {
  FirstPaymentFailed,
  FormerMemberDisputed,
  NightlySyncFailed,
  PaymentDisputed,
  PaysTwice,
  ProPaused,
  ProResumed,
  RenewalFailed,
  SubscriptionEnded,
  SubscriptionStarted,
  TierHistory,
  TrialEnding,
  TrialStarted,
} from '../../membership';
import { Settings } from '../../settings';
import { type MailDetails, MailLog } from '../domain/mail';
import type { MailKind } from '../domain/templates';
import { Outbox } from './outbox';
import { PAUSE_MAILS } from './pause-mails';

const LINK_MAILS = {
  verify: 'verification',
  reset: 'password-reset',
  'change-email': 'email-change',
} as const;

/** Decides who is told about what happens in the other modules. */
@Injectable()
export class Notifier implements OnModuleInit {
  constructor(
    private readonly outbox: Outbox,
    private readonly log: MailLog,
    private readonly members: Members,
    private readonly tierHistory: TierHistory,
    private readonly settings: Settings,
    private readonly jobs: Jobs,
  ) {}

  onModuleInit(): void {
    this.on(LinkRequested, ({ userId, purpose, linkId, email }, occasion) =>
      this.tell(occasion, LINK_MAILS[purpose], userId, { linkId }, email),
    );
    this.on(SignUpRepeated, ({ userId }, occasion) =>
      this.tell(occasion, 'already-registered', userId),
    );
    this.on(PasswordChanged, ({ userId }, occasion) =>
      this.tell(occasion, 'password-changed', userId),
    );
    this.on(TwoFactorChanged, ({ userId, isOn }, occasion) =>
      this.tell(occasion, isOn ? 'two-factor-on' : 'two-factor-off', userId),
    );
    this.on(EmailChanged, ({ userId, formerEmail }, occasion) =>
      this.tell(occasion, 'email-changed', userId, {}, formerEmail),
    );
    this.on(RenewalFailed, ({ userId, graceEndsAt, afterTrial }, occasion) =>
      this.tell(occasion, afterTrial ? 'trial-payment-failed' : 'payment-failed', userId, {
        date: graceEndsAt,
      }),
    );
    this.on(FirstPaymentFailed, ({ userId }, occasion) =>
      this.tell(occasion, 'first-payment-failed', userId),
    );
    this.on(ProPaused, ({ userId, reason }, occasion) =>
      this.tell(occasion, PAUSE_MAILS[reason], userId),
    );
    this.on(ProResumed, ({ userId }, occasion) => this.tell(occasion, 'pro-resumed', userId));
    this.on(SubscriptionEnded, ({ userId }, occasion) =>
      this.tell(occasion, 'subscription-ended', userId),
    );
    this.on(MemberJoined, async ({ userId }, occasion) => {
      const { newUserNotifications } = await this.settings.get();
      if (newUserNotifications)
        await this.tellAdmins(occasion, 'admin-new-member', { memberId: userId });
    });
    this.on(SubscriptionStarted, async ({ userId, isFirst }, occasion) => {
      const { sendWelcomeEmails, paymentNotifications } = await this.settings.get();
      if (isFirst && sendWelcomeEmails) await this.tell(occasion, 'pro-welcome', userId);
      if (paymentNotifications)
        await this.tellAdmins(occasion, 'admin-new-subscriber', { memberId: userId });
    });
    this.on(TrialStarted, async ({ userId }, occasion) => {
      const { sendWelcomeEmails, paymentNotifications } = await this.settings.get();
      if (sendWelcomeEmails) await this.tell(occasion, 'trial-started', userId);
      if (paymentNotifications)
        await this.tellAdmins(occasion, 'admin-new-trial', { memberId: userId });
    });
    this.on(TrialEnding, ({ userId }, occasion) => this.tell(occasion, 'trial-ending', userId));
    // No setting silences these three: somebody is losing money.
    this.on(PaymentDisputed, ({ userId }, occasion) =>
      this.tellAdmins(occasion, 'admin-dispute', { memberId: userId }),
    );
    this.on(FormerMemberDisputed, ({ id, amount, currency }, occasion) =>
      this.tellAdmins(occasion, 'admin-dispute-no-member', {
        dispute: id,
        amount: formatMoney(amount, currency),
      }),
    );
    this.on(PaysTwice, ({ userId }, occasion) =>
      this.tellAdmins(occasion, 'admin-pays-twice', { memberId: userId }),
    );
    this.on(NightlySyncFailed, async ({ errors }, occasion) => {
      const { systemNotifications } = await this.settings.get();
      if (systemNotifications)
        await this.tellAdmins(occasion, 'admin-sync-failed', { errors: String(errors) });
    });
  }

  /** Whether the welcome mail has been sent since the member last became Pro. */
  async hasWelcomed(userId: string): Promise<boolean> {
    const since = await this.tierHistory.proSince(userId);
    if (since === null) return false;
    return (
      (await this.log.hasSent(userId, 'pro-welcome', since)) ||
      this.log.hasSent(userId, 'trial-started', since)
    );
  }

  /** The event's job id is the mail's occasion, so a job that runs twice sends only one mail. */
  private on<P extends object>(
    event: JobType<P>,
    react: (payload: P, occasion: string) => Promise<void>,
  ): void {
    this.jobs.handle(event, 'events', (payload, { id }) => react(payload, id));
  }

  private async tell(
    occasion: string,
    kind: MailKind,
    userId: string,
    details?: MailDetails,
    address?: string,
  ): Promise<void> {
    const member = await this.members.find(userId);
    if (member)
      await this.outbox.queue(
        occasion,
        kind,
        { id: userId, email: address ?? member.email },
        details,
      );
  }

  private async tellAdmins(occasion: string, kind: MailKind, details: MailDetails): Promise<void> {
    for (const admin of await this.members.admins())
      await this.outbox.queue(occasion, kind, admin, details);
  }
}
