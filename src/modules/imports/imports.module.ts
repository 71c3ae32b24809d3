import { Module, type Type } from '@nestjs/common';
import { CatalogModule } from '../catalog';
import { DownloadsModule } from '../downloads';
import { IdentityModule } from '../identity';
import { MediaModule } from '../media';
import { MembershipModule } from '../membership';
import { SettingsModule } from '../settings';
import { ClipRecords } from './clips/clip-records';
import { Clips } from './clips/clips';
import { SqlClipRecords } from './clips/sql-clip-records';
import { DrillImporter } from './drills/drill-importer';
import { DrillSheets } from './drills/drill-sheets';
import { ImportMemory } from './drills/import-memory';
import { SqlImportMemory } from './drills/sql-import-memory';
import { DrillFiles } from './files/drill-files';
import { FileNotes } from './files/file-notes';
import { SqlFileNotes } from './files/sql-file-notes';
import { ClipsController } from './http/clips.controller';
import { DrillFilesController } from './http/drill-files.controller';
import { DrillSheetsController } from './http/drill-sheets.controller';
import { ImportsController } from './http/imports.controller';
import { type Importer, IMPORTERS } from './importer';
import { Imports } from './imports';
import { MEMBER_IMPORTERS } from './members';

const importers: Type<Importer>[] = [DrillImporter, ...MEMBER_IMPORTERS];

@Module({
  imports: [
    CatalogModule,
    DownloadsModule,
    IdentityModule,
    MediaModule,
    MembershipModule,
    SettingsModule,
  ],
  // The files come first, because the import's own route would take "files" for a kind.
  controllers: [DrillFilesController, DrillSheetsController, ImportsController, ClipsController],
  providers: [
    Imports,
    Clips,
    DrillFiles,
    DrillSheets,
    { provide: ClipRecords, useClass: SqlClipRecords },
    { provide: FileNotes, useClass: SqlFileNotes },
    { provide: ImportMemory, useClass: SqlImportMemory },
    ...importers,
    { provide: IMPORTERS, inject: importers, useFactory: (...all: Importer[]) => all },
  ],
})
export class ImportsModule {}
