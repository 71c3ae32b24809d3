import { Module, type Type } from '@nestjs/common';
import { CatalogModule } from '../catalog';
import { ImportsController } from './http/imports.controller';
import { type Importer, IMPORTERS } from './importer';
import { Imports } from './imports';

const importers: Type<Importer>[] = [];

@Module({
  imports: [CatalogModule],
  controllers: [ImportsController],
  providers: [
    Imports,
    ...importers,
    { provide: IMPORTERS, inject: importers, useFactory: (...all: Importer[]) => all },
  ],
})
export class ImportsModule {}
