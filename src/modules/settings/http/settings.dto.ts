import { ApiSchema, PartialType } from '@nestjs/swagger';
import { isTimeZone } from 'class-validator';
import {
  BooleanField,
  IntegerField,
  Rule,
  TextField,
  TextListField,
} from '../../../platform/http/fields';
import { LIMITS } from '../../../shared/limits';
import { parseWebLink } from '../../../shared/links';
import type { SiteSettings } from '../domain/site-settings';

function timeZoneFault(value: unknown): string | null {
  // Newer versions of Node also take offsets such as +01:00, which PostgreSQL reads the other way round.
  const isNamed = typeof value === 'string' && /^[a-z]/i.test(value) && isTimeZone(value);
  return isNamed ? null : 'must be the name of a time zone, such as America/Los_Angeles';
}

function linkFault(value: unknown): string | null {
  return value === '' || parseWebLink(String(value)) ? null : 'must be an http or https link';
}

@ApiSchema({ name: 'Settings' })
export class SettingsDto implements SiteSettings {
  @TextField({ min: 1, max: 60 }) siteName!: string;
  @TextField({ min: 1, max: 300 }) siteDescription!: string;
  @TextListField({ items: 6, max: 100 }) marketingClaims!: string[];
  @TextField({ max: LIMITS.text }) aboutCoach!: string;

  @Rule('link', linkFault)
  @TextField({ max: LIMITS.link })
  portalLoginUrl!: string;

  @Rule('timeZone', timeZoneFault)
  @TextField({ max: 100 })
  timeZone!: string;

  @IntegerField({ min: 0, max: 100_000, nullable: true, description: 'Null means no limit.' })
  freeDownloadLimit!: number | null;

  @BooleanField() allowRegistration!: boolean;
  @BooleanField() requireEmailVerification!: boolean;
  @BooleanField() sendWelcomeEmails!: boolean;
  @BooleanField() newUserNotifications!: boolean;
  @BooleanField() paymentNotifications!: boolean;
  @BooleanField() systemNotifications!: boolean;
}

@ApiSchema({ name: 'SettingsChanges' })
export class SettingsChangesDto extends PartialType(SettingsDto, { skipNullProperties: false }) {}
