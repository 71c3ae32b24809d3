import { ApiProperty, ApiSchema } from '@nestjs/swagger';
import { Nullable } from '../../../platform/http/answers';
import {
  ChoiceField,
  IntegerField,
  IntegerParameter,
  TextField,
  TextListField,
  TimeField,
} from '../../../platform/http/fields';
import { PagingDto } from '../../../platform/http/paging';
import { LIMITS } from '../../../shared/input/limits';
import { LETTER_LIMITS, type SegmentKind, SEGMENTS } from '../../../shared/letters/terms';
import type { AudienceCount } from '../domain/audience';
import {
  HOLD_REASONS,
  type Letter,
  LETTER_STATUSES,
  type LetterDraft,
  type LetterStatus,
  type LetterWords,
} from '../domain/letter';
import { RECIPIENT_STATUSES, type RecipientStatus } from '../domain/letter-recipients';

const AGE = { min: 0, max: LIMITS.age };
const VERSION = { min: 1, max: 2_000_000_000, description: 'That of the letter as last read.' };

@ApiSchema({ name: 'LetterWords' })
export class LetterWordsDto {
  @TextField({ max: LIMITS.title }) subject!: string;
  @TextField({ max: LIMITS.text }) body!: string;
  @TextListField({ optional: true, items: LETTER_LIMITS.drills, max: LIMITS.slug })
  drillIds?: string[];
}

@ApiSchema({ name: 'LetterDraft' })
export class LetterDraftDto extends LetterWordsDto {
  @ChoiceField(SEGMENTS) segment!: SegmentKind;
  @IntegerField({ ...AGE, optional: true, nullable: true }) ageMin?: number | null;
  @IntegerField({ ...AGE, optional: true, nullable: true }) ageMax?: number | null;
}

export function wordsOf({ subject, body, drillIds = [] }: LetterWordsDto): LetterWords {
  return { subject, body, drillIds };
}

export function draftOf(dto: LetterDraftDto): LetterDraft {
  const { segment, ageMin = null, ageMax = null } = dto;
  return { ...wordsOf(dto), segment, ageMin, ageMax };
}

@ApiSchema({ name: 'LetterEdit' })
export class LetterEditDto extends LetterDraftDto {
  @IntegerField(VERSION) version!: number;
}

@ApiSchema({ name: 'LetterSend' })
export class LetterSendDto {
  @IntegerField(VERSION) version!: number;
}

@ApiSchema({ name: 'LetterSchedule' })
export class LetterScheduleDto extends LetterSendDto {
  @TimeField() sendAt!: Date;
}

@ApiSchema({ name: 'Letter' })
export class LetterDto {
  @ApiProperty() id!: string;
  @ApiProperty() subject!: string;
  @ApiProperty() body!: string;
  @ApiProperty({ type: [String] }) drillIds!: string[];
  @ApiProperty({ type: String, enum: SEGMENTS }) segment!: SegmentKind;
  @Nullable(Number) ageMin!: number | null;
  @Nullable(Number) ageMax!: number | null;
  @ApiProperty() version!: number;
  @ApiProperty({ type: String, enum: LETTER_STATUSES }) status!: LetterStatus;
  @ApiProperty({ type: String, enum: HOLD_REASONS, nullable: true })
  heldBecause!: Letter['heldBecause'];
  @Nullable(Date) sendAt!: Date | null;
  @ApiProperty() recipients!: number;
  @ApiProperty() sent!: number;
  @ApiProperty() skipped!: number;
  @ApiProperty() failed!: number;
  @ApiProperty({ description: 'Copies whose content the mail server refused, since it took one.' })
  refusedInARow!: number;
  @ApiProperty() createdAt!: Date;
  @ApiProperty() updatedAt!: Date;
  @Nullable(Date) startedAt!: Date | null;
  @Nullable(Date) finishedAt!: Date | null;
}

@ApiSchema({ name: 'LetterPage' })
export class LetterPageDto {
  @ApiProperty({ type: [LetterDto] }) items!: LetterDto[];
  @ApiProperty() hasMore!: boolean;
}

@ApiSchema({ name: 'LetterPreview' })
export class LetterPreviewDto {
  @ApiProperty() subject!: string;
  @ApiProperty() html!: string;
  @ApiProperty() text!: string;
}

export class AudienceQueryDto {
  @ChoiceField(SEGMENTS) segment!: SegmentKind;
  @IntegerParameter(AGE) ageMin?: number;
  @IntegerParameter(AGE) ageMax?: number;
}

@ApiSchema({ name: 'LetterAudience' })
export class AudienceDto implements AudienceCount {
  @ApiProperty() members!: number;
  @ApiProperty() recipients!: number;
  @ApiProperty() notAgreed!: number;
  @ApiProperty({ description: 'Agreed, but the address is not confirmed.' }) unverified!: number;
}

@ApiSchema({ name: 'LetterRate' })
export class RateDto {
  @IntegerField(LETTER_LIMITS.perHour) perHour!: number;
}

@ApiSchema({ name: 'LetterPace' })
export class PaceDto {
  @ApiProperty() perHour!: number;
  @Nullable(String, { description: "The mail server's last refusal, until it takes a letter." })
  pauseReason!: string | null;
}

export class RecipientsQueryDto extends PagingDto {
  @ChoiceField(RECIPIENT_STATUSES) status!: RecipientStatus;
}

@ApiSchema({ name: 'LetterRecipient' })
class RecipientDto {
  @ApiProperty() userId!: string;
  @ApiProperty() email!: string;
  @ApiProperty({ type: String, enum: RECIPIENT_STATUSES }) status!: RecipientStatus;
  @Nullable(String) reason!: string | null;
  @Nullable(Date) settledAt!: Date | null;
}

@ApiSchema({ name: 'LetterRecipientPage' })
export class RecipientPageDto {
  @ApiProperty({ type: [RecipientDto] }) items!: RecipientDto[];
  @ApiProperty() hasMore!: boolean;
}
