export interface Message {
  /** Mail programs show only the first message with an id. */
  id: string;
  to: string;
  replyTo?: string;
  subject: string;
  text: string;
  html: string;
  /** Where the mail's button leads. */
  link: string;
  /** Takes a one-click POST (RFC 8058). */
  unsubscribeUrl?: string;
}

/** Why a mail was not taken, and whether another try could help. */
export interface Failure {
  /** `site` holds up all mail: the server is away, or refuses the login, the sender or the volume. */
  obstacle: 'site' | 'recipient' | 'message';
  isFinal: boolean;
}

export const SITE_FAILURE: Failure = { obstacle: 'site', isFinal: false };

/** Any other error that a transport throws counts as a `SITE_FAILURE`. */
export class MailNotTaken extends Error {
  constructor(
    reason: string,
    readonly failure: Failure,
  ) {
    super(reason);
  }
}

/** What an error from sending means, with words that are fit to store. */
export function failureOf(error: unknown): Failure & { reason: string } {
  const said = error instanceof Error ? error.message : String(error);
  return {
    ...(error instanceof MailNotTaken ? error.failure : SITE_FAILURE),
    reason: said.replaceAll('\0', '').slice(0, 500),
  };
}

export abstract class MailTransport {
  /** Who takes the mail, such as "smtp.example.com". */
  abstract readonly destination: string;

  abstract send(message: Message): Promise<void>;
}
