import { DownloadEventImporter } from './download-event-importer';
import { RoleImporter } from './role-importer';
import { SubscriberImporter } from './subscriber-importer';
import { UserImporter } from './user-importer';

export const MEMBER_IMPORTERS = [
  UserImporter,
  RoleImporter,
  SubscriberImporter,
  DownloadEventImporter,
];
