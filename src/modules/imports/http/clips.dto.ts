import { ApiProperty, ApiSchema } from '@nestjs/swagger';
import { Nullable } from '../../../platform/http/answers';
import {
  IntegerField,
  ObjectListField,
  TextField,
  TextListField,
} from '../../../platform/http/fields';
import { LIMITS, UPLOAD_KINDS, type UploadKind } from '../../../shared/input/limits';
import type { ClipDraft, NewClip } from '../clips/clips';
import {
  type DroppedFile,
  FILE_ACTIONS,
  type FileAction,
  type PlannedFile,
} from '../clips/folder-plan';
import { MatchedDrillDto } from './drill-files.dto';
import { NamedDrillDto } from './import-report.dto';

const PATH = { min: 1, max: LIMITS.link, description: "The file's name, after its folders." };

@ApiSchema({ name: 'DroppedFile' })
class DroppedFileDto implements DroppedFile {
  @TextField(PATH) path!: string;
  @IntegerField({ min: 0, max: Number.MAX_SAFE_INTEGER }) bytes!: number;
  @TextField({ optional: true, min: 1, max: 100, description: 'Recognizes a known video.' })
  fingerprint?: string;
}

@ApiSchema({ name: 'DroppedFiles' })
export class DroppedFilesDto {
  @ObjectListField(DroppedFileDto, { items: LIMITS.droppedFiles }) files!: DroppedFileDto[];
}

@ApiSchema({ name: 'PlannedFile' })
class PlannedFileDto implements PlannedFile {
  @ApiProperty({ type: String, enum: UPLOAD_KINDS, nullable: true }) kind!: UploadKind | null;
  @ApiProperty({ type: String, enum: FILE_ACTIONS }) action!: FileAction;
  @ApiProperty({ type: [MatchedDrillDto] }) drills!: MatchedDrillDto[];
  @Nullable(String, { description: 'Of the draft that it would become.' }) title!: string | null;
  @Nullable(String) reason!: string | null;
}

@ApiSchema({ name: 'FolderPlan' })
export class FolderPlanDto {
  @ApiProperty({ type: [PlannedFileDto] }) files!: PlannedFileDto[];
}

@ApiSchema({ name: 'NewClip' })
export class NewClipDto implements NewClip {
  @TextField({ min: 1, max: LIMITS.link, description: "A video upload's." }) key!: string;
  @TextField(PATH) path!: string;
  @TextListField({
    items: LIMITS.listItems,
    max: LIMITS.slug,
    description: 'The ids of the drills that get it. With none, it becomes a draft.',
  })
  drills!: string[];
}

@ApiSchema({ name: 'AddedClip' })
export class AddedClipDto {
  @ApiProperty({ type: [NamedDrillDto] }) drills!: NamedDrillDto[];
}

@ApiSchema({ name: 'ClipDraft' })
class ClipDraftDto extends NamedDrillDto implements ClipDraft {
  @ApiProperty({ description: 'Stays the same when the drill is renamed.' }) uid!: number;
  @ApiProperty() video!: string;
  @ApiProperty() path!: string;
}

@ApiSchema({ name: 'ClipDrafts' })
export class ClipDraftsDto {
  @ApiProperty({ type: [ClipDraftDto] }) items!: ClipDraftDto[];
}
