export interface Message {
  /** Mail programs show only the first message with an id. */
  id: string;
  to: string;
  subject: string;
  text: string;
  html: string;
  /** Where the mail's button leads. */
  link: string;
  /** Takes a one-click POST (RFC 8058). */
  unsubscribeUrl?: string;
}

/** The mail server will never take this message. Any other error is worth another try. */
export class MailRefused extends Error {}

export abstract class MailTransport {
  abstract send(message: Message): Promise<void>;
}
