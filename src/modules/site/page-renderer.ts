import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable, Logger } from '@nestjs/common';
import pLimit from 'p-limit';
import { Config } from '../../platform/config/config';

/** As web/src/render-page.tsx exports it. */
interface Bundle {
  renderPage: (url: string, json: string) => Promise<Readable>;
}

/** Past this, the browser renders a page sooner than its turn would come. */
const MOST_WAITING = 50;
const LONGEST_REST_MS = 20;
/** React puts these ahead of the markup. The browser finds the same pictures in the markup itself. */
const PICTURE_PRELOADS = /^(<link rel="preload" as="image"[^>]*>)+/;

/**
 * Renders pages with the web app's own components. It renders one at a time, and after each leaves
 * as long to other work, so a flood of pages takes at most half of the event loop.
 */
@Injectable()
export class PageRenderer {
  private readonly logger = new Logger('pages');
  private readonly oneAtATime = pLimit(1);
  private bundle?: Bundle;
  private restsUntil = 0;

  constructor(private readonly config: Config) {}

  /** Null leaves the page to the browser. */
  async markupOf(url: string, json: string): Promise<string | null> {
    if (this.oneAtATime.pendingCount >= MOST_WAITING) return null;
    try {
      return await this.oneAtATime(() => this.renderAfterRest(url, json));
    } catch (error) {
      // Only the path, because a query holds what somebody searched for.
      this.logger.error({
        msg: 'A page could not be rendered',
        path: url.split('?')[0],
        err: error,
      });
      return null;
    }
  }

  private async renderAfterRest(url: string, json: string): Promise<string> {
    const rest = this.restsUntil - performance.now();
    if (rest > 0) await sleep(rest);
    const started = performance.now();
    const markup = await this.render(url, json);
    const ended = performance.now();
    this.restsUntil = ended + Math.min(ended - started, LONGEST_REST_MS);
    return markup.replace(PICTURE_PRELOADS, '');
  }

  private async render(url: string, json: string): Promise<string> {
    // Loaded by the first page, so that commands and the site's start don't pay for it.
    const file = join(this.config.webDir, 'server', 'render-page.cjs');
    this.bundle ??= createRequire(file)(file) as Bundle;
    return text(await this.bundle.renderPage(url, json));
  }
}
