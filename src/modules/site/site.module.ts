import { Module, type NestModule } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import { ServeStaticModule } from '@nestjs/serve-static';
import { Config } from '../../platform/config/config';
import { CatalogModule } from '../catalog';
import { DownloadsModule } from '../downloads';
import { IdentityModule } from '../identity';
import { MediaModule } from '../media';
import { MembershipModule } from '../membership';
import { NotificationsModule } from '../notifications';
import { SettingsModule } from '../settings';
import { TeamsModule } from '../teams';
import { TopicsModule } from '../topics';
import { AppShell } from './app-shell';
import { BrandCopies } from './brand-copies';
import { Branding } from './branding';
import { BrandingController } from './branding.controller';
import { serveAssets, staticFiles } from './built-files';
import { FirstData } from './first-data';
import { GuestPages } from './guest-pages';
import { InstallableController } from './installable.controller';
import { PageFinder } from './page-finder';
import { PageTags } from './page-tags';
import { PageRenderer } from './page-renderer';
import { PageVersion } from './page-version';
import { PagesController } from './pages.controller';
import { SiteDescription } from './site-description';
import { SiteController } from './site.controller';
import { SystemController } from './system.controller';
import { WebBuild } from './web-build';

@Module({
  imports: [
    ServeStaticModule.forRootAsync({ inject: [Config], useFactory: staticFiles }),
    CatalogModule,
    DownloadsModule,
    IdentityModule,
    MediaModule,
    MembershipModule,
    NotificationsModule,
    SettingsModule,
    TeamsModule,
    TopicsModule,
  ],
  controllers: [
    SiteController,
    BrandingController,
    SystemController,
    InstallableController,
    PagesController,
  ],
  providers: [
    AppShell,
    GuestPages,
    PageRenderer,
    PageVersion,
    Branding,
    FirstData,
    BrandCopies,
    PageFinder,
    PageTags,
    SiteDescription,
    WebBuild,
  ],
})
export class SiteModule implements NestModule {
  constructor(
    private readonly host: HttpAdapterHost,
    private readonly config: Config,
  ) {}

  /** Ahead of every route, so that an asset costs no sign-in lookup and carries no cookie. */
  configure(): void {
    this.host.httpAdapter.use('/assets', serveAssets(this.config));
  }
}
