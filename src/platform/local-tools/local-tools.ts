import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import express, { type RequestHandler, type Router } from 'express';
import { Config } from '../config/config';
import { isCrossSiteWrite } from '../http/origin-check';

type LocalTool = 'mailbox' | 'billing';

/**
 * The server behind the local mailbox and the billing sandbox. It has a loopback port of its own,
 * so that a proxy in front of the site never exposes it.
 */
@Injectable()
export class LocalTools implements OnApplicationShutdown {
  private readonly app = express().disable('x-powered-by').use(onlyFromThisComputer);
  private readonly mounted = new Set<LocalTool>();
  private readonly server: Server = createServer(this.app);
  private listening?: Promise<unknown>;

  constructor(private readonly config: Config) {}

  /** Serves a tool, whose home page is at `/<tool>`. Resolves to the server's origin. */
  async mount(tool: LocalTool, router: Router): Promise<string> {
    if (!this.config.localMode) throw new Error(`The ${tool} tool exists only in local mode`);
    this.app.use(router);
    await (this.listening ??= once(this.server.listen(0, '127.0.0.1'), 'listening'));
    this.mounted.add(tool);
    return this.origin();
  }

  urlOf(tool: LocalTool): string | null {
    return this.mounted.has(tool) ? `${this.origin()}/${tool}` : null;
  }

  onApplicationShutdown(): void {
    this.mounted.clear();
    this.server.close();
    this.server.closeAllConnections();
  }

  private origin(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }
}

/** Another Host means a proxy or a rebound DNS name; another Origin, somebody else's page. */
const onlyFromThisComputer: RequestHandler = (request, response, next) => {
  const hosts = ['127.0.0.1', 'localhost'].map(
    (name) => `${name}:${String(request.socket.localPort)}`,
  );
  if (!hosts.includes(request.get('Host') ?? '') || isCrossSiteWrite(request, [])) {
    response.status(403).type('text').send('The local tools answer only on this computer.');
    return;
  }
  response.set({
    'Content-Security-Policy':
      "default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'",
    'X-Content-Type-Options': 'nosniff',
    'Cache-Control': 'no-store',
  });
  next();
};
