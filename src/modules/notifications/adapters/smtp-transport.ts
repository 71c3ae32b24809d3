import type { MailerOptions, MailerService } from '@nestjs-modules/mailer';
import { SECOND } from '../../../kernel/clock';
import type { Config } from '../../../platform/config/config';
import { type Message, MailRefused, type MailTransport } from '../domain/mail-transport';

// nodemailer's own time-outs are minutes long, and would hold a worker for all that time.
const TIMEOUTS = {
  connectionTimeout: 10 * SECOND,
  greetingTimeout: 10 * SECOND,
  socketTimeout: 30 * SECOND,
};

export function mailerOptions({ smtp }: Config): MailerOptions {
  // The mailer insists on a transport. Without SMTP it gets one that is never used.
  if (!smtp) return { transport: { jsonTransport: true } };
  const url = new URL(smtp.url);
  for (const [name, value] of Object.entries(TIMEOUTS)) {
    if (!url.searchParams.has(name)) url.searchParams.set(name, String(value));
  }
  return { transport: url.href, defaults: { from: smtp.from } };
}

export class SmtpTransport implements MailTransport {
  constructor(
    private readonly mailer: MailerService,
    private readonly config: Config,
  ) {}

  async send({ id, to, subject, text, html, unsubscribeUrl }: Message): Promise<void> {
    const { smtp, siteUrl } = this.config;
    if (!smtp) throw new Error('SMTP_URL is not set, so this mail has to wait.');
    try {
      await this.mailer.sendMail({
        to: { name: '', address: to },
        subject,
        text,
        html,
        messageId: `<${id}@${new URL(siteUrl).hostname}>`,
        headers: unsubscribeUrl
          ? {
              'List-Unsubscribe': `<${unsubscribeUrl}>`,
              'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
            }
          : {},
      });
    } catch (error) {
      // A spam filter's answer may quote the link, and the reason goes into both logs.
      const reason = (error as Error).message.replace(/\b(token|reset)=\S+/g, '$1=…');
      throw isPermanent(error) ? new MailRefused(reason) : new Error(reason);
    }
  }
}

/**
 * Only a 5xx about the recipient or the message is final. One about our login or our sender is a
 * setting that the owner can mend, and the mail should still be waiting then.
 */
function isPermanent(error: unknown): boolean {
  const { responseCode = 0, command } = error as { responseCode?: number; command?: string };
  return (
    responseCode >= 500 && responseCode !== 530 && (command === 'RCPT TO' || command === 'DATA')
  );
}
