import { Module } from '@nestjs/common';
import { MembershipModule } from '../membership';
import { ContentInspector } from './adapters/content-inspector';
import { OrmDrills } from './adapters/orm-drills';
import { PackagedSamples } from './adapters/packaged-samples';
import { SqlDemandLog } from './adapters/sql-demand-log';
import { SqlDrillBatches } from './adapters/sql-drill-batches';
import { SqlDrillReader } from './adapters/sql-drill-reader';
import { SqlCollections, SqlFavorites } from './adapters/sql-favorites';
import { SqlUploadRecords } from './adapters/sql-upload-records';
import { BulkDrills } from './application/bulk-drills';
import { Collections } from './application/collections';
import { Demand } from './application/demand';
import { DrillEditor } from './application/drill-editor';
import { Favorites } from './application/favorites';
import { Library } from './application/library';
import { SampleDrills } from './application/sample-drills';
import { Uploads } from './application/uploads';
import { DemandLog } from './domain/demand';
import { Drills } from './domain/drill';
import { DrillBatches } from './domain/drill-batches';
import { DrillReader } from './domain/drill-reader';
import { CollectionStore, FavoriteStore } from './domain/favorites';
import { SampleSource } from './domain/sample-source';
import { MediaInspector, UploadRecords } from './domain/upload';
import { AdminDrillsController } from './http/admin-drills.controller';
import { CollectionsController } from './http/collections.controller';
import { DrillTableController } from './http/drill-table.controller';
import { FavoritesController } from './http/favorites.controller';
import { LibraryController } from './http/library.controller';
import { UploadsController } from './http/uploads.controller';

@Module({
  imports: [MembershipModule],
  controllers: [
    LibraryController,
    AdminDrillsController,
    DrillTableController,
    UploadsController,
    FavoritesController,
    CollectionsController,
  ],
  providers: [
    BulkDrills,
    Collections,
    Demand,
    DrillEditor,
    Favorites,
    Library,
    SampleDrills,
    Uploads,
    { provide: Drills, useClass: OrmDrills },
    { provide: DemandLog, useClass: SqlDemandLog },
    { provide: DrillBatches, useClass: SqlDrillBatches },
    { provide: DrillReader, useClass: SqlDrillReader },
    { provide: FavoriteStore, useClass: SqlFavorites },
    { provide: CollectionStore, useClass: SqlCollections },
    { provide: UploadRecords, useClass: SqlUploadRecords },
    { provide: MediaInspector, useClass: ContentInspector },
    { provide: SampleSource, useClass: PackagedSamples },
  ],
  exports: [BulkDrills, Demand, Favorites, Library, SampleDrills, Uploads],
})
export class CatalogModule {}
