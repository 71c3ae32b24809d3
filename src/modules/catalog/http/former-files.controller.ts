import { Controller, Get, Post } from '@nestjs/common';
import { ApiProperty, ApiSchema, ApiTags } from '@nestjs/swagger';
import type { MemberViewer } from '../../../kernel/viewer';
import { Audited } from '../../../platform/audit/audited';
import { Admin, CurrentViewer } from '../../../platform/http/access';
import { Answers, Nullable } from '../../../platform/http/answers';
import { UuidParam } from '../../../platform/http/uuid-param';
import { Once } from '../../../platform/writes/once';
import { UPLOAD_KINDS, type UploadKind } from '../../../shared/input/limits';
import { type BroughtBack, FormerFiles } from '../application/former-files';

@ApiSchema({ name: 'FormerFile' })
class FormerFileDto {
  @ApiProperty() id!: string;
  @ApiProperty({ description: "It can be put in any drill's field of its kind." }) key!: string;
  @ApiProperty({ type: String, enum: UPLOAD_KINDS }) kind!: UploadKind;
  @ApiProperty() fileName!: string;
  @ApiProperty() bytes!: number;
  @Nullable(String, { description: 'Null if the drill was deleted.' }) drillId!: string | null;
  @ApiProperty() drillTitle!: string;
  @ApiProperty({ description: 'Whether its drill now has another file or a link in its place.' })
  isReplaced!: boolean;
  @ApiProperty() removedAt!: Date;
  @ApiProperty() keptUntil!: Date;
}

@ApiSchema({ name: 'FormerFiles' })
class FormerFilesDto {
  @ApiProperty({ type: [FormerFileDto] }) items!: FormerFileDto[];
}

@ApiSchema({ name: 'BroughtBack' })
class BroughtBackDto implements BroughtBack {
  @ApiProperty() fileName!: string;
  @ApiProperty() drillId!: string;
  @ApiProperty() drillTitle!: string;
  @ApiProperty({ description: 'True if its drill had been deleted.' }) isNewDraft!: boolean;
}

@ApiTags('files')
@Controller('api/admin/former-files')
export class FormerFilesController {
  constructor(private readonly files: FormerFiles) {}

  @Get()
  @Admin()
  @Answers(FormerFilesDto)
  async list(): Promise<FormerFilesDto> {
    const items = (await this.files.list()).map(({ drill, isDrillDeleted, ...file }) => ({
      ...file,
      drillId: isDrillDeleted ? null : drill.id,
      drillTitle: drill.title,
      isReplaced: !isDrillDeleted && drill[file.kind] !== '',
    }));
    return { items };
  }

  @Post(':id/bring-back')
  @Admin()
  @Once()
  @Audited<unknown, BroughtBackDto>(
    'Brought back file',
    ({ result }) => `${result.fileName} to ${result.drillTitle}`,
  )
  @Answers(BroughtBackDto)
  bringBack(
    @UuidParam('id') id: string,
    @CurrentViewer() viewer: MemberViewer,
  ): Promise<BroughtBackDto> {
    return this.files.bringBack(id, viewer.id);
  }
}
