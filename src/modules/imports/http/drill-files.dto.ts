import { ApiProperty, ApiSchema } from '@nestjs/swagger';
import { Nullable } from '../../../platform/http/answers';
import { TextListField } from '../../../platform/http/fields';
import { LIMITS, UPLOAD_KINDS, type UploadKind } from '../../../shared/input/limits';
import type { MatchPreview, SuppliedFile } from '../files/drill-files';
import type { FileStatus } from '../files/file-notes';
import { AwaitedFileDto, NamedDrillDto, OldHostLinkDto } from './import-report.dto';

@ApiSchema({ name: 'FileStatus' })
export class FileStatusDto implements FileStatus {
  @ApiProperty({ type: [AwaitedFileDto] }) missing!: AwaitedFileDto[];
  @ApiProperty({ type: [OldHostLinkDto] }) oldHost!: OldHostLinkDto[];
}

@ApiSchema({ name: 'FileNames' })
export class FileNamesDto {
  @TextListField({ items: 5000, max: LIMITS.link }) names!: string[];
}

@ApiSchema({ name: 'MatchedDrill' })
export class MatchedDrillDto extends NamedDrillDto {
  @ApiProperty({ description: 'It has such a file or link, other than one on the old host.' })
  replaces!: boolean;
}

@ApiSchema({ name: 'FileMatch' })
class FileMatchDto implements MatchPreview {
  @ApiProperty() name!: string;
  @ApiProperty({ type: String, enum: UPLOAD_KINDS, nullable: true }) kind!: UploadKind | null;
  @ApiProperty({ type: [MatchedDrillDto] }) drills!: MatchedDrillDto[];
  @Nullable(String, { description: 'Why it is unmatched or ambiguous.' }) reason!: string | null;
}

@ApiSchema({ name: 'FileMatches' })
export class FileMatchesDto {
  @ApiProperty({ type: [FileMatchDto] }) matches!: FileMatchDto[];
}

@ApiSchema({ name: 'SuppliedFile' })
export class SuppliedFileDto implements SuppliedFile {
  @ApiProperty() name!: string;
  @ApiProperty({ type: String, enum: UPLOAD_KINDS }) kind!: UploadKind;
  @ApiProperty({ type: [NamedDrillDto] }) drills!: NamedDrillDto[];
  @ApiProperty({ description: 'False if they had this very file already.' }) changed!: boolean;
}
