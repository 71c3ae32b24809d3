import { join } from 'node:path';
import { Module } from '@nestjs/common';
import { ServeStaticModule, type ServeStaticModuleOptions } from '@nestjs/serve-static';
import { Config } from '../../platform/config/config';
import { CatalogModule } from '../catalog';
import { MembershipModule } from '../membership';
import { SettingsModule } from '../settings';
import { AppShell } from './app-shell';
import { Branding } from './branding';
import { BrandingController } from './branding.controller';
import { InstallableController } from './installable.controller';
import { PagesController } from './pages.controller';
import { SiteController } from './site.controller';
import { SystemController } from './system.controller';

function builtFiles({ webDir }: Config): ServeStaticModuleOptions[] {
  const folder = (
    name: string,
    caching: { maxAge: string; immutable?: boolean },
  ): ServeStaticModuleOptions => ({
    rootPath: join(webDir, name),
    serveRoot: `/${name}`,
    // A missing file is a 404, never an index page.
    exclude: [`/${name}{/*file}`],
    serveStaticOptions: { ...caching, index: false, redirect: false },
  });
  // Names under assets hold a hash of their content.
  return [folder('assets', { maxAge: '1y', immutable: true }), folder('static', { maxAge: '1d' })];
}

@Module({
  imports: [
    ServeStaticModule.forRootAsync({ inject: [Config], useFactory: builtFiles }),
    CatalogModule,
    MembershipModule,
    SettingsModule,
  ],
  controllers: [
    SiteController,
    BrandingController,
    SystemController,
    InstallableController,
    PagesController,
  ],
  providers: [AppShell, Branding],
})
export class SiteModule {}
