export { notificationEntities } from './adapters/schemas';
export { Digest } from './application/digest';
export { NotificationsModule } from './notifications.module';
