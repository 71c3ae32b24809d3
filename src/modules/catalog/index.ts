export { catalogEntities } from './adapters/schemas';
export { Demand } from './application/demand';
export { Favorites } from './application/favorites';
export { Library } from './application/library';
export { SampleDrills } from './application/sample-drills';
export { Uploads } from './application/uploads';
export { CatalogModule } from './catalog.module';
export { Drill } from './domain/drill';
