export { catalogEntities } from './adapters/schemas';
export { Favorites } from './application/favorites';
export { Library } from './application/library';
export { SampleDrills } from './application/sample-drills';
export { CatalogModule } from './catalog.module';
