import { once } from 'node:events';
import { connect, createServer, type Server, type Socket } from 'node:net';
import { freePort } from '../../support/waiting';

/** The network between the site and one of the test's servers, as a loopback proxy. */
export class Link {
  port: number;
  /** Connections that the site gave up while nothing answered. */
  abandoned = 0;
  private server?: Server;
  private readonly sockets = new Set<Socket>();
  private readonly forgotten = new WeakSet<Socket>();
  /** What has arrived during a hang, and is passed on when it ends. */
  private held?: (() => void)[];
  private bytesUntilHang = Infinity;

  constructor(private readonly targetPort: number) {}

  get isHanging() {
    return this.held !== undefined;
  }

  async mend() {
    const { held = [] } = this;
    this.held = undefined;
    for (const pass of held) pass();
    if (this.server) return this;
    this.port ??= await freePort();
    this.server = createServer({ noDelay: true }, (near) => {
      const far = connect({ port: this.targetPort, host: '127.0.0.1', noDelay: true });
      near.once('close', () => (this.abandoned += Number(this.isHanging)));
      near.on('data', ({ length }) => (this.bytesUntilHang -= length) < 0 && this.hang());
      this.relay(near, far);
      this.relay(far, near);
    });
    await once(this.server.listen(this.port, '127.0.0.1'), 'listening');
    return this;
  }

  /** Open connections are cut, and new ones refused. */
  refuse() {
    this.server?.close();
    this.server = this.held = undefined;
    for (const socket of this.sockets) socket.destroy();
  }

  /** Connections are accepted, and nothing is answered. */
  hang() {
    this.bytesUntilHang = Infinity;
    this.held ??= [];
  }

  hangAfter(bytes: number) {
    this.bytesUntilHang = bytes;
  }

  /** As in a failover: open connections lead nowhere and nobody says so, while new ones work. */
  forget() {
    for (const socket of this.sockets) {
      this.forgotten.add(socket);
      if (socket.remotePort === this.targetPort) socket.destroy();
    }
  }

  private relay(from: Socket, to: Socket) {
    const pass = (step: () => void) => {
      if (this.forgotten.has(from)) return;
      if (this.held) this.held.push(step);
      else step();
    };
    this.sockets.add(from);
    from.on('error', () => undefined);
    from.on('data', (data) => pass(() => to.write(data)));
    from.once('close', () => {
      this.sockets.delete(from);
      pass(() => to.end());
    });
  }
}
