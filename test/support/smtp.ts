import { once } from 'node:events';
import { type ParsedMail, simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { useSite } from './site';
import { freePort } from './waiting';

const PASSWORD = 'smtp-password';

type Received = ParsedMail & { recipients: string[] };

export function refusal(responseCode: number, message = 'Refused by the test') {
  return Object.assign(new Error(message), { responseCode });
}

/** smtp-server waits 100 ms before each greeting, to catch spammers, and has no setting for that. */
function greetAtOnce(server) {
  const connect = server.connect.bind(server);
  server.connect = (...args) => {
    connect(...args);
    const connection = [...server.connections].at(-1);
    connection.connectionReady();
    connection.connectionReady = () => undefined;
  };
}

/** A real SMTP server on loopback that asks for a login and keeps what it accepts. */
export class TestMailServer {
  readonly accepted: Received[] = [];
  readonly refused: Received[] = [];
  /** Every address that was offered, whether or not it was taken. */
  readonly offered: string[] = [];
  /** Every login that was tried, with the name that its client greeted by. */
  readonly logins: { isEncrypted: boolean; greeting: string }[] = [];
  password = PASSWORD;
  onSender?: () => Error | undefined;
  onRecipient?: (address: string) => Error | undefined;
  onMessage?: (mail: Received) => Error | undefined;
  private port: number;
  private server?: SMTPServer;

  /** With either kind of encryption, its certificate is smtp-server's own, which nobody trusts. */
  constructor(private readonly encryption: 'none' | 'STARTTLS' | 'TLS' = 'none') {}

  get url() {
    return `${this.encryption === 'TLS' ? 'smtps' : 'smtp'}://site:${PASSWORD}@127.0.0.1:${this.port}`;
  }

  async start() {
    this.port ??= await freePort();
    this.server = new SMTPServer({
      allowInsecureAuth: true,
      disableReverseLookup: true,
      secure: this.encryption === 'TLS',
      disabledCommands: this.encryption === 'none' ? ['STARTTLS'] : [],
      closeTimeout: 100,
      onAuth: ({ username, password }, { secure, hostNameAppearsAs }, done) => {
        this.logins.push({ isEncrypted: secure, greeting: hostNameAppearsAs });
        return password === this.password ? done(null, { user: username }) : done(refusal(535));
      },
      onMailFrom: (_from, _session, done) => done(this.onSender?.()),
      onRcptTo: ({ address }, _session, done) => {
        this.offered.push(address);
        done(this.onRecipient?.(address));
      },
      onData: (stream, { envelope }, done) => {
        const recipients = envelope.rcptTo.map(({ address }) => address);
        simpleParser(stream).then((parsed) => {
          const mail = { ...parsed, recipients };
          const error = this.onMessage?.(mail);
          (error ? this.refused : this.accepted).push(mail);
          done(error);
        }, done);
      },
    });
    greetAtOnce(this.server);
    // A client that rejects the certificate hangs up in the middle of the handshake.
    this.server.on('error', () => undefined);
    await once(this.server.listen(this.port, '127.0.0.1'), 'listening');
  }

  async stop() {
    const { server } = this;
    this.server = undefined;
    if (server) await new Promise((resolve) => server.close(resolve));
  }

  /** Up, and taking everything. */
  async recover() {
    this.password = PASSWORD;
    this.onSender = this.onRecipient = this.onMessage = undefined;
    if (!this.server) await this.start();
  }

  /** Oldest first. */
  to(address: string) {
    return this.accepted.filter(({ recipients }) => recipients.includes(address));
  }
}

/** A site that sends its mail to a server of its own, which recovers after each test. */
export function useMailingSite(env = {}, options = {}) {
  const smtp = new TestMailServer();
  const site = useSite(async () => {
    await smtp.start();
    return { SMTP_URL: smtp.url, MAIL_FROM: 'Coach <coach@drills.example.com>', ...env };
  }, options);
  afterEach(() => smtp.recover());
  afterAll(() => smtp.stop());

  /** The mail that has reached an address once the queue has drained. */
  async function inbox(address: string) {
    await site.jobsDone();
    return smtp.to(address);
  }
  return { site, smtp, inbox };
}

export function tokenIn(mail: { text?: string }) {
  const token = /#(?:token|reset)=(\S+)/.exec(mail.text ?? '')?.[1];
  if (!token) throw new Error('The mail has no link with a token');
  return token;
}
