import { ApiProperty, ApiSchema, PartialType } from '@nestjs/swagger';
import { Nullable } from '../../../platform/http/answers';
import {
  BooleanField,
  IntegerField,
  Rule,
  TextField,
  TextListField,
  TimeZoneField,
} from '../../../platform/http/fields';
import { isPublicAddress } from '../../../shared/input/public-address';
import { LIMITS } from '../../../shared/input/limits';
import { isOrigin, parseWebLink } from '../../../shared/input/links';
import type { SiteSettings } from '../domain/site-settings';

function linkFault(value: unknown): string | null {
  return value === '' || parseWebLink(String(value)) ? null : 'must be an http or https link';
}

function addressFault(value: unknown): string | null {
  return value === '' || isPublicAddress(String(value)) ? null : 'must be a valid email address';
}

function originFault(value: unknown): string | null {
  return value === '' || isOrigin(String(value))
    ? null
    : 'must be an address with no path, such as https://drills.example.com';
}

class EditableSettingsDto implements Omit<SiteSettings, 'logoUrl' | 'heroUrl' | 'coachPhotoUrl'> {
  @Rule('origin', originFault)
  @TextField({ max: LIMITS.link, description: "Empty means the server's own address." })
  siteUrl!: string;

  @TextField({ min: 1, max: LIMITS.siteName }) siteName!: string;
  @TextField({ min: 1, max: LIMITS.siteDescription }) siteDescription!: string;
  @TextField({ min: 1, max: LIMITS.headline }) headline!: string;
  @TextListField({ items: LIMITS.claims, max: LIMITS.claim }) marketingClaims!: string[];
  @TextField({ max: LIMITS.text }) aboutCoach!: string;
  @TextField({ max: LIMITS.name }) coachName!: string;
  @TextField({ max: LIMITS.legalText }) terms!: string;
  @TextField({ max: LIMITS.legalText }) privacy!: string;

  @Rule('address', addressFault)
  @TextField({ max: LIMITS.email, description: 'Shown to everyone. Empty means none.' })
  contactEmail!: string;

  @Rule('link', linkFault)
  @TextField({ max: LIMITS.link })
  portalLoginUrl!: string;

  @TimeZoneField()
  timeZone!: string;

  @IntegerField({
    min: 0,
    max: LIMITS.freeDownloads,
    nullable: true,
    description: 'Null means no limit.',
  })
  freeDownloadLimit!: number | null;

  @IntegerField({
    min: 1,
    max: LIMITS.previewSeconds,
    nullable: true,
    description: "How much of a Pro drill's uploaded video others get. Null means all of it.",
  })
  proVideoPreviewSeconds!: number | null;

  @IntegerField({
    min: 0,
    max: LIMITS.trialDays,
    description: "The length of a first subscription's free trial. 0 means none.",
  })
  trialDays!: number;

  @BooleanField() allowRegistration!: boolean;
  @BooleanField() requireEmailVerification!: boolean;
  @BooleanField() requireAdminTwoFactor!: boolean;
  @BooleanField() sendWelcomeEmails!: boolean;
  @BooleanField() newUserNotifications!: boolean;
  @BooleanField() paymentNotifications!: boolean;
  @BooleanField() systemNotifications!: boolean;
}

@ApiSchema({ name: 'Settings' })
export class SettingsDto extends EditableSettingsDto {
  @ApiProperty({ description: 'PUBLIC_URL is set.' }) siteUrlLocked!: boolean;
  @Nullable(String) logoUrl!: string | null;
  @Nullable(String) heroUrl!: string | null;
  @Nullable(String) coachPhotoUrl!: string | null;
}

@ApiSchema({ name: 'SettingsChanges' })
export class SettingsChangesDto extends PartialType(EditableSettingsDto, {
  skipNullProperties: false,
}) {}
