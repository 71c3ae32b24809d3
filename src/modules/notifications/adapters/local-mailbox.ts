import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { Router } from 'express';
import type { Clock } from '../../../kernel/clock';
import { type Html, html } from '../../../kernel/html';
import { localPage } from '../../../platform/local-tools/local-page';
import type { Terminal } from '../../../platform/logging/terminal';
import type { MailTransport, Message } from '../domain/mail-transport';

type KeptMessage = Message & { sentAt: string };

const KEPT = 200;
/** Unlike the other local pages, a mail may show pictures from the site: a letter's drill cards. */
const MAIL_POLICY =
  "default-src 'none'; style-src 'unsafe-inline'; img-src http: https:; frame-ancestors 'none'";

/** In local mode, mail is printed to the console and kept for a page on this computer. */
export class LocalMailbox implements MailTransport {
  readonly destination = 'the local mailbox';
  /** Newest first. */
  private messages: KeptMessage[];

  constructor(
    private readonly file: string,
    private readonly terminal: Terminal,
    private readonly clock: Clock,
  ) {
    this.messages = existsSync(file)
      ? (JSON.parse(readFileSync(file, 'utf8')) as KeptMessage[])
      : [];
  }

  send(message: Message): Promise<void> {
    this.messages = [
      { ...message, sentAt: this.clock.now().toISOString() },
      ...this.messages,
    ].slice(0, KEPT);
    writeFileSync(`${this.file}.part`, JSON.stringify(this.messages), { mode: 0o600 });
    renameSync(`${this.file}.part`, this.file);
    const subject = message.subject.replace(/\p{Cc}/gu, ' ');
    this.terminal.print(`\nMail to ${message.to}: ${subject}\n  ${message.link}\n`);
    return Promise.resolve();
  }

  router(): Router {
    return Router()
      .get('/mailbox', (_request, response) => {
        const list =
          this.messages.length > 0
            ? this.messages.map(card)
            : html`<p class="card">No mail yet. Sign up on the site, then reload this page.</p>`;
        response.send(
          localPage(
            'Local mailbox',
            html`<h1>Local mailbox</h1>
              ${list}`,
          ),
        );
      })
      .get('/mailbox/messages', ({ query: { to } }, response) => {
        const address = typeof to === 'string' ? to.trim().toLowerCase() : null;
        response.json(
          this.messages.filter((message) => address === null || message.to === address),
        );
      })
      .get('/mailbox/messages/:id', ({ params }, response) => {
        const message = this.messages.find(({ id }) => id === params.id);
        if (message) response.set('Content-Security-Policy', MAIL_POLICY).send(message.html);
        else
          response
            .status(404)
            .send(localPage('Not found', html`<h1>This mail is no longer kept</h1>`));
      });
  }
}

function card({ id, to, subject, link, sentAt }: KeptMessage): Html {
  return html`<article class="card">
    <h2>${subject}</h2>
    To ${to},
    ${new Date(sentAt).toLocaleString('en-US', { dateStyle: 'medium', timeStyle: 'short' })}<br />
    <a href="${link}">Open its link</a> · <a href="/mailbox/messages/${id}">Read the mail</a>
  </article>`;
}
