import { Body, Controller, Get, Param, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { MemberViewer } from '../../../kernel/viewer';
import { Audited } from '../../../platform/audit/audited';
import { Admin, CurrentViewer } from '../../../platform/http/access';
import { Answers, AnswersNothing } from '../../../platform/http/answers';
import { Clips } from '../clips/clips';
import {
  AddedClipDto,
  ClipDraftsDto,
  DroppedFilesDto,
  FolderPlanDto,
  NewClipDto,
} from './clips.dto';

@ApiTags('imports')
@Controller('api/admin/clips')
export class ClipsController {
  constructor(private readonly clips: Clips) {}

  @Get()
  @Admin()
  @Answers(ClipDraftsDto)
  async awaitingReview(): Promise<ClipDraftsDto> {
    return { items: await this.clips.awaitingReview() };
  }

  @Post('plan')
  @Admin()
  @Answers(FolderPlanDto)
  async plan(@Body() { files }: DroppedFilesDto): Promise<FolderPlanDto> {
    return { files: await this.clips.plan(files) };
  }

  @Post()
  @Admin()
  @Audited<NewClipDto>('Imported clip', ({ body }) => body.path)
  @Answers(AddedClipDto)
  async add(
    @Body() clip: NewClipDto,
    @CurrentViewer() viewer: MemberViewer,
  ): Promise<AddedClipDto> {
    return { drills: await this.clips.add(clip, viewer.id) };
  }

  @Post(':id/reviewed')
  @Admin()
  @Audited('Reviewed clip', ({ params }) => params.id)
  @AnswersNothing()
  markReviewed(@Param('id') id: string): Promise<void> {
    return this.clips.markReviewed(id);
  }
}
