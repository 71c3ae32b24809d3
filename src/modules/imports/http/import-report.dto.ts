import { ApiProperty, ApiPropertyOptional, ApiSchema } from '@nestjs/swagger';
import { Nullable } from '../../../platform/http/answers';
import { ROW_CHOICES, type RowChoice } from '../../../shared/input/import-terms';
import { UPLOAD_KINDS, type UploadKind } from '../../../shared/input/limits';
import { WORD_FIELDS, type WordField } from '../choices';
import {
  DOUBTS,
  EFFECTS,
  type FieldChange,
  type ImportReport,
  type Outcome,
  OUTCOMES,
  type RowDecision,
  type SheetWord,
  WORD_SOURCES,
} from '../importer';

const FIRST_1000 = { description: 'The first 1,000.' };

@ApiSchema({ name: 'ImportProblem' })
class ProblemDto {
  @Nullable(Number, { description: 'As the spreadsheet numbers it.' }) row!: number | null;
  @Nullable(String) column!: string | null;
  @ApiProperty() message!: string;
  @ApiProperty({ type: String, enum: ['error', 'warning'] }) severity!: 'error' | 'warning';
}

@ApiSchema({ name: 'ImportColumn' })
class ColumnDto {
  @ApiProperty() index!: number;
  @ApiProperty() header!: string;
  @Nullable(String) field!: string | null;
  @ApiProperty() example!: string;
}

@ApiSchema({ name: 'ImportField' })
class FieldDto {
  @ApiProperty() name!: string;
  @ApiProperty() label!: string;
  @ApiProperty() required!: boolean;
  @ApiProperty({ description: 'It may be given several columns.' }) joins!: boolean;
}

@ApiSchema({ name: 'NamedDrill' })
export class NamedDrillDto {
  @ApiProperty() id!: string;
  @ApiProperty() title!: string;
}

@ApiSchema({ name: 'ImportedRow' })
class ImportedRowDto extends NamedDrillDto {
  @ApiProperty() row!: number;
  @ApiProperty({ type: String, enum: OUTCOMES }) outcome!: Outcome;
  @ApiProperty({ type: [String] }) changedFields!: string[];
}

@ApiSchema({ name: 'NearDuplicate' })
class NearDuplicateDto {
  @ApiProperty() row!: number;
  @ApiProperty() title!: string;
  @ApiProperty() similarTo!: NamedDrillDto;
  @ApiProperty({ description: 'A whole percentage.' }) similarity!: number;
}

class DrillFileDto {
  @ApiProperty() drillId!: string;
  @ApiProperty() title!: string;
  @ApiProperty({ type: String, enum: UPLOAD_KINDS }) kind!: UploadKind;
}

@ApiSchema({ name: 'AwaitedFile' })
export class AwaitedFileDto extends DrillFileDto {
  @ApiProperty() fileName!: string;
}

@ApiSchema({ name: 'OldHostLink' })
export class OldHostLinkDto extends DrillFileDto {
  @ApiProperty() url!: string;
}

@ApiSchema({ name: 'WordMeanings' })
class MeaningsDto {
  @ApiProperty({ type: String, enum: WORD_FIELDS }) field!: WordField;
  @ApiProperty({ type: [String] }) meanings!: string[];
}

@ApiSchema({ name: 'SheetWord' })
class SheetWordDto extends MeaningsDto implements SheetWord {
  @ApiProperty() word!: string;
  @ApiProperty() rows!: number;
  @ApiProperty({ type: String, enum: WORD_SOURCES }) source!: SheetWord['source'];
}

@ApiSchema({ name: 'FieldChange' })
class FieldChangeDto implements FieldChange {
  @ApiProperty() field!: string;
  @ApiProperty({ type: String, enum: EFFECTS }) effect!: FieldChange['effect'];
  @ApiProperty() before!: string;
  @ApiProperty() after!: string;
}

@ApiSchema({ name: 'ExistingDrill' })
class ExistingDrillDto extends NamedDrillDto {
  @ApiProperty() isStarter!: boolean;
  @ApiProperty({ description: "If false, the row's empty cells clear nothing." }) isSure!: boolean;
}

@ApiSchema({ name: 'RowDecision' })
class RowDecisionDto implements RowDecision {
  @ApiProperty() row!: number;
  @ApiProperty() title!: string;
  @ApiProperty({ type: String, enum: ROW_CHOICES }) choice!: RowChoice;
  @ApiProperty({ type: String, enum: ROW_CHOICES, isArray: true }) options!: RowChoice[];
  @ApiPropertyOptional({ type: String, enum: DOUBTS }) doubt?: RowDecision['doubt'];
  @ApiPropertyOptional() existing?: ExistingDrillDto;
  @ApiPropertyOptional({ description: 'An update makes a Pro drill free.' }) unlocks?: boolean;
  @ApiPropertyOptional({ type: [FieldChangeDto], description: 'What an update does.' })
  changes?: FieldChangeDto[];
}

@ApiSchema({ name: 'ImportLosses', description: 'Numbers of drills.' })
class LossesDto {
  @ApiProperty() unlocked!: number;
  @ApiProperty() cleared!: number;
  @ApiProperty() replaced!: number;
}

@ApiSchema({ name: 'DrillImportDetails' })
class DrillDetailsDto {
  @ApiProperty({ type: [RowDecisionDto], description: 'The weightiest 1,000.' })
  decisions!: RowDecisionDto[];
  @ApiProperty() decisionCount!: number;
  @ApiProperty() losses!: LossesDto;
  @ApiProperty({ type: [SheetWordDto], ...FIRST_1000 }) words!: SheetWordDto[];
  @ApiProperty({ type: [MeaningsDto], description: 'What a word may be mapped to.' })
  meanings!: MeaningsDto[];
  @ApiProperty({ type: [ImportedRowDto], ...FIRST_1000 }) rows!: ImportedRowDto[];
  @ApiProperty({ type: [NearDuplicateDto], ...FIRST_1000 }) nearDuplicates!: NearDuplicateDto[];
  @ApiProperty({ type: [AwaitedFileDto] }) missingFiles!: AwaitedFileDto[];
  @ApiProperty({ type: [OldHostLinkDto] }) oldHost!: OldHostLinkDto[];
}

@ApiSchema({ name: 'ImportedMember' })
class MemberDto {
  @ApiProperty() email!: string;
}

@ApiSchema({ name: 'MemberGainingPro' })
class GainDto extends MemberDto {
  @Nullable(Date) until!: Date | null;
}

@ApiSchema({ name: 'MemberNotLinked' })
class NotLinkedDto extends MemberDto {
  @ApiProperty() reason!: string;
}

@ApiSchema({ name: 'MemberImportDetails' })
class MemberDetailsDto {
  @ApiProperty({ type: [GainDto], ...FIRST_1000 }) gainsPro!: GainDto[];
  @ApiProperty({ type: [MemberDto], ...FIRST_1000 }) losesPro!: MemberDto[];
  @ApiProperty({ type: [NotLinkedDto], ...FIRST_1000 }) notLinked!: NotLinkedDto[];
}

@ApiSchema({ name: 'ImportReport' })
export class ImportReportDto implements ImportReport {
  @ApiProperty() dryRun!: boolean;
  @ApiProperty() created!: number;
  @ApiProperty() updated!: number;
  @ApiProperty() unchanged!: number;
  @ApiProperty() skipped!: number;
  @ApiProperty({ type: [ProblemDto], ...FIRST_1000 }) problems!: ProblemDto[];
  @ApiProperty() problemCount!: number;
  @ApiProperty({ type: [ColumnDto] }) columns!: ColumnDto[];
  @ApiProperty({ type: [FieldDto] }) fields!: FieldDto[];
  @ApiPropertyOptional() drills?: DrillDetailsDto;
  @ApiPropertyOptional() members?: MemberDetailsDto;
}
