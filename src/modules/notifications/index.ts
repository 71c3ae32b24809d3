export { notificationEntities } from './adapters/schemas';
export { isOnPrivateNetwork, smtpAddress } from './adapters/smtp-address';
export { offersNoEncryption } from './adapters/smtp-transport';
export { Digest } from './application/digest';
export { AdminMail } from './application/admin-mail';
export { PracticeReminders } from './application/practice-reminders';
export type { MailHealth } from './domain/mail';
export { NotificationsModule } from './notifications.module';
