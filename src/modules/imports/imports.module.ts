import { Module, type Type } from '@nestjs/common';
import { CatalogModule } from '../catalog';
import { DownloadsModule } from '../downloads';
import { IdentityModule } from '../identity';
import { MembershipModule } from '../membership';
import { ImportsController } from './http/imports.controller';
import { type Importer, IMPORTERS } from './importer';
import { Imports } from './imports';
import { MEMBER_IMPORTERS } from './members';

const importers: Type<Importer>[] = [...MEMBER_IMPORTERS];

@Module({
  imports: [CatalogModule, DownloadsModule, IdentityModule, MembershipModule],
  controllers: [ImportsController],
  providers: [
    Imports,
    ...importers,
    { provide: IMPORTERS, inject: importers, useFactory: (...all: Importer[]) => all },
  ],
})
export class ImportsModule {}
