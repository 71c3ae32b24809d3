export { SiteModule } from './site.module';
export { GuestPages } from './guest-pages';
