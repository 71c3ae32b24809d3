export { Settings, SETTINGS_CHANGED } from './application/settings';
export type { SiteSettings } from './domain/site-settings';
export { SettingsModule } from './settings.module';
