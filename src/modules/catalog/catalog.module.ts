import { Module } from '@nestjs/common';
import { AccessModule } from '../access';
import { MediaModule } from '../media';
import { MembershipModule } from '../membership';
import { OrmDrills } from './adapters/orm-drills';
import { PackagedStarters } from './adapters/packaged-starters';
import { SqlCollections } from './adapters/sql-collections';
import { SqlDemandLog } from './adapters/sql-demand-log';
import { SqlDrillBatches } from './adapters/sql-drill-batches';
import { SqlDrillMediaRecords } from './adapters/sql-drill-media-records';
import { SqlDrillReader } from './adapters/sql-drill-reader';
import { SqlFavorites } from './adapters/sql-favorites';
import { SqlFormerFiles } from './adapters/sql-former-files';
import { SqlOwnDrillReader } from './adapters/sql-own-drill-reader';
import { SqlOwnDrillStore } from './adapters/sql-own-drill-store';
import { SqlPracticeDrills } from './adapters/sql-practice-drills';
import { SqlStarterRecords } from './adapters/sql-starter-records';
import { SqlSynonyms } from './adapters/sql-synonyms';
import { BulkDrills } from './application/bulk-drills';
import { Collections } from './application/collections';
import { Demand } from './application/demand';
import { DrillEditor } from './application/drill-editor';
import { DrillListeners } from './application/drill-listeners';
import { DrillMediaUse } from './application/drill-media-use';
import { DrillViews } from './application/drill-views';
import { Favorites } from './application/favorites';
import { FormerFiles } from './application/former-files';
import { Library } from './application/library';
import { OwnDrills } from './application/own-drills';
import { OwnIndexes } from './application/own-indexes';
import { PracticeDrills } from './application/practice-drills';
import { StarterLibrary } from './application/starter-library';
import { Synonyms } from './application/synonyms';
import { UpgradeDrills } from './application/upgrade-drills';
import { DemandLog } from './domain/demand';
import { Drills } from './domain/drill';
import { DrillBatches } from './domain/drill-batches';
import { DrillMediaRecords } from './domain/drill-media-records';
import { DrillReader } from './domain/drill-reader';
import { CollectionStore, FavoriteStore } from './domain/favorites';
import { FormerFileStore } from './domain/former-file';
import { OwnDrillReader, OwnDrillStore } from './domain/own-drill';
import { SynonymStore } from './domain/own-synonyms';
import { PracticeDrillReader } from './domain/practice-drills';
import { StarterRecords, StarterSource } from './domain/starters';
import { AdminDrillsController } from './http/admin-drills.controller';
import { CollectionsController } from './http/collections.controller';
import { DrillTableController } from './http/drill-table.controller';
import { FavoritesController } from './http/favorites.controller';
import { FormerFilesController } from './http/former-files.controller';
import { GuestSearch } from './http/guest-search';
import { LibraryController } from './http/library.controller';
import { OwnDrillsController } from './http/own-drills.controller';
import { StarterLibraryController } from './http/starter-library.controller';
import { SynonymsController } from './http/synonyms.controller';

@Module({
  imports: [AccessModule, MediaModule, MembershipModule],
  controllers: [
    LibraryController,
    AdminDrillsController,
    DrillTableController,
    StarterLibraryController,
    FormerFilesController,
    SynonymsController,
    OwnDrillsController,
    FavoritesController,
    CollectionsController,
  ],
  providers: [
    BulkDrills,
    Collections,
    Demand,
    UpgradeDrills,
    DrillEditor,
    DrillListeners,
    DrillMediaUse,
    GuestSearch,
    DrillViews,
    Favorites,
    FormerFiles,
    Library,
    OwnDrills,
    OwnIndexes,
    PracticeDrills,
    StarterLibrary,
    Synonyms,
    { provide: Drills, useClass: OrmDrills },
    { provide: DemandLog, useClass: SqlDemandLog },
    { provide: DrillBatches, useClass: SqlDrillBatches },
    { provide: DrillMediaRecords, useClass: SqlDrillMediaRecords },
    { provide: DrillReader, useClass: SqlDrillReader },
    { provide: PracticeDrillReader, useClass: SqlPracticeDrills },
    { provide: OwnDrillReader, useClass: SqlOwnDrillReader },
    { provide: OwnDrillStore, useClass: SqlOwnDrillStore },
    { provide: FavoriteStore, useClass: SqlFavorites },
    { provide: FormerFileStore, useClass: SqlFormerFiles },
    { provide: CollectionStore, useClass: SqlCollections },
    { provide: StarterSource, useClass: PackagedStarters },
    { provide: StarterRecords, useClass: SqlStarterRecords },
    { provide: SynonymStore, useClass: SqlSynonyms },
  ],
  exports: [
    BulkDrills,
    Demand,
    DrillListeners,
    Favorites,
    Library,
    OwnDrills,
    PracticeDrills,
    StarterLibrary,
  ],
})
export class CatalogModule {}
