import { Socket } from 'node:net';
import { Logger, type OnApplicationShutdown } from '@nestjs/common';
import { Client, DatabaseError } from 'pg';
import { SECOND } from '../../kernel/clock';
import type { DatabaseServer } from './database-server';

/** Time is counted in ticks, so that a pause of this process is not blamed on the database. */
const TICK = SECOND / 2;
// The embedded database does one thing at a time, so a probe would wait behind honest work too.
const TICKS_BEFORE_PROBE = { server: 3, embedded: 32 };
const TICKS_FOR_PROBE = 8;

const IS_BUSY = `select exists (select from pg_stat_activity where datname = current_database()
  and usename = current_user and pid <> pg_backend_pid() and state not like 'idle%') as busy`;

type Finding = 'busy' | 'idle' | 'silent';

interface Wait {
  bytesRead: number;
  ticks: number;
  /** How often the database said, during this wait, that it was running nothing. */
  denials: number;
}

/**
 * Turns a database that has stopped answering into errors. A time limit on statements could not
 * tell that from a long import or a wait for a lock, so when an answer is late, a new connection
 * asks the database how it is.
 */
export class ConnectionWatch implements OnApplicationShutdown {
  private readonly logger = new Logger('database');
  private readonly sockets = new Set<Socket>();
  private readonly clients = new Map<Client, Wait>();
  private ticksConnecting = 0;
  private probe?: { socket: Socket; ticks: number };
  private isSilent = false;
  private timer?: NodeJS.Timeout;

  constructor(private readonly server: Pick<DatabaseServer, 'url' | 'embedded'>) {}

  /** Gives the pool a socket, unless the database is known to be silent. */
  readonly newSocket = (): Socket => {
    if (this.isSilent) {
      throw Object.assign(new Error('The database is not answering'), { code: 'ETIMEDOUT' });
    }
    const socket = new Socket();
    this.sockets.add(socket);
    return socket.once('close', () => this.sockets.delete(socket));
  };

  /** Call it once a connection on such a socket is open. */
  add(client: Client): void {
    this.clients.set(client, { bytesRead: 0, ticks: 0, denials: 0 });
    client.once('end', () => this.clients.delete(client));
  }

  /** Only a running server is watched. A migration or a command may take as long as it needs. */
  start(): void {
    this.timer = setInterval(() => this.tick(), TICK).unref();
  }

  onApplicationShutdown(): void {
    clearInterval(this.timer);
    const { probe } = this;
    this.probe = undefined;
    probe?.socket.destroy();
  }

  private tick(): void {
    this.ticksConnecting = this.sockets.size > this.clients.size ? this.ticksConnecting + 1 : 0;
    let longest = this.ticksConnecting;
    for (const [client, wait] of this.clients) {
      const { bytesRead } = client.connection.stream as Socket;
      const { readyForQuery } = client as Client & { readyForQuery: boolean };
      if (readyForQuery || bytesRead !== wait.bytesRead) {
        Object.assign(wait, { bytesRead, ticks: 0, denials: 0 });
      } else longest = Math.max(longest, ++wait.ticks);
      // As after a failover: the database is well, and knows nothing of this connection.
      if (wait.denials >= 3) client.connection.stream.destroy();
    }

    if (this.probe) {
      if (++this.probe.ticks >= TICKS_FOR_PROBE) this.probe.socket.destroy();
    } else if (this.isSilent || longest >= this.ticksBeforeProbe) void this.examine();
  }

  private get ticksBeforeProbe(): number {
    return TICKS_BEFORE_PROBE[this.server.embedded ? 'embedded' : 'server'];
  }

  private async examine(): Promise<void> {
    const before = [...this.sockets].map((socket) => ({ socket, bytesRead: socket.bytesRead }));
    const probe = (this.probe = { socket: new Socket(), ticks: 0 });
    const finding = await this.ask(probe.socket);
    if (this.probe !== probe) return;
    this.probe = undefined;

    if (finding !== 'silent') {
      if (this.isSilent) this.logger.log({ msg: 'The database answers again' });
      this.isSilent = false;
      for (const wait of this.clients.values()) {
        if (finding === 'idle' && wait.ticks >= this.ticksBeforeProbe) wait.denials += 1;
      }
    } else if (before.every(({ socket, bytesRead }) => socket.bytesRead === bytesRead)) {
      if (!this.isSilent) this.logger.error({ msg: 'The database has stopped answering' });
      this.isSilent = true;
      for (const socket of this.sockets) socket.destroy();
    }
  }

  private async ask(socket: Socket): Promise<Finding> {
    const client = new Client({ connectionString: this.server.url, stream: () => socket });
    client.on('error', () => undefined);
    try {
      await client.connect();
      return (await client.query<{ busy: boolean }>(IS_BUSY)).rows[0]?.busy ? 'busy' : 'idle';
    } catch (error) {
      // A refusal, such as for too many connections, is an answer too.
      return error instanceof DatabaseError ? 'busy' : 'silent';
    } finally {
      void client.end();
    }
  }
}
