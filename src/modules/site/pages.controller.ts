import { Controller, Get, Header, Next, Req, Res } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { NextFunction, Request, Response } from 'express';
import { html } from '../../kernel/html';
import type { Viewer } from '../../kernel/viewer';
import { Anonymous, CurrentViewer, Public } from '../../platform/http/access';
import { drillPath, PAGES } from '../../shared/site/pages';
import { Library } from '../catalog';
import { Settings } from '../settings';
import { Topics } from '../topics';
import { AppShell } from './app-shell';
import { GuestPages } from './guest-pages';
import { setPageHeaders } from './page-headers';
import { PageVersion } from './page-version';
import { readerUnits } from './reader-units';

// The sitemap format allows 50,000 addresses.
const SITEMAP_LIMIT = 50_000;
const NOT_PAGES = /^\/(api|media|assets|static)(\/|$)/i;

@ApiExcludeController()
@Controller()
export class PagesController {
  constructor(
    private readonly shell: AppShell,
    private readonly guestPages: GuestPages,
    private readonly version: PageVersion,
    private readonly library: Library,
    private readonly topics: Topics,
    private readonly settings: Settings,
  ) {}

  /** The API stays open to crawlers, which need it to render a page. */
  @Get('robots.txt')
  @Anonymous()
  @Header('Content-Type', 'text/plain')
  async robots(): Promise<string> {
    const { siteUrl } = await this.settings.get();
    return [
      'User-agent: *',
      'Disallow: /admin',
      'Disallow: /api/admin/',
      `Sitemap: ${siteUrl}/sitemap.xml`,
      '',
    ].join('\n');
  }

  @Get('sitemap.xml')
  @Anonymous()
  @Header('Content-Type', 'application/xml')
  async sitemap(): Promise<string> {
    const { siteUrl } = await this.settings.get();
    const entry = (path: string, changed?: Date): string => {
      const lastmod = changed ? `<lastmod>${changed.toISOString()}</lastmod>` : '';
      return `<url><loc>${html`${siteUrl + path}`.markup}</loc>${lastmod}</url>`;
    };
    const pages = [
      ...Object.entries(PAGES).map(([path, page]) => ({ ...page, path })),
      ...(await this.topics.list()),
    ].filter(({ indexed }) => indexed);
    const drills = await this.library.addresses(SITEMAP_LIMIT - pages.length);
    return [
      '<?xml version="1.0" encoding="UTF-8"?>',
      '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
      ...pages.map(({ path }) => entry(path)),
      ...drills.map(({ id, updatedAt }) => entry(drillPath(id), updatedAt)),
      '</urlset>',
    ].join('\n');
  }

  /** The last of all routes. What is no page goes on to the static server, or to a 404 problem. */
  @Get('{*path}')
  @Public()
  async page(
    @CurrentViewer() viewer: Viewer,
    @Req() request: Request,
    @Res() response: Response,
    @Next() next: NextFunction,
  ): Promise<void> {
    if (NOT_PAGES.test(request.path)) {
      // Static files are cached for everyone, so they must not carry a renewed sign-in.
      for (const header of ['Set-Cookie', 'Cache-Control']) response.removeHeader(header);
      next();
      return;
    }
    const search = request.url.slice(request.path.length);
    const version = viewer ? null : await this.version.current().catch(() => null);
    const units = readerUnits(request, viewer);
    const answer = await this.shell.answer({ path: request.path, search, viewer, units });
    setPageHeaders(response);
    if ('movedTo' in answer) {
      response.redirect(301, answer.movedTo + search);
      return;
    }
    // Searches by words are not kept: they seldom repeat, and each that finds nothing is counted.
    const isSearch = new URLSearchParams(search).has('q');
    if (version && answer.status === 200 && answer.isRendered && !isSearch)
      await this.guestPages.sendAndKeep(response, version, answer.html);
    else response.status(answer.status).send(answer.html);
  }
}
