import { Body, Controller, Delete, Get, Param, Post, Put, Query } from '@nestjs/common';
import { ApiProperty, ApiSchema, ApiTags } from '@nestjs/swagger';
import type { MemberViewer } from '../../../kernel/viewer';
import { type Write, Writes } from '../../../kernel/writes';
import { type AuditDetails, Audited, AuditLine } from '../../../platform/audit/audited';
import { changesBetween } from '../../../platform/audit/changes-between';
import { Admin, CurrentViewer } from '../../../platform/http/access';
import { Answers, AnswersNothing } from '../../../platform/http/answers';
import { TextField } from '../../../platform/http/fields';
import { Once } from '../../../platform/writes/once';
import { CallersWrite } from '../../../platform/writes/write-id';
import { LIMITS } from '../../../shared/input/limits';
import { DrillEditor } from '../application/drill-editor';
import { Library } from '../application/library';
import type { DuplicateCheck } from '../domain/duplicate-titles';
import { DrillInputDto } from './drill-input.dto';
import { DrillDto, TagsDto } from './drill.dto';

class TitleQueryDto {
  @TextField({ min: 1, max: LIMITS.title }) title!: string;
  @TextField({ optional: true, max: LIMITS.slug }) excludeId?: string;
}

@ApiSchema({ name: 'SimilarDrill' })
class SimilarDrillDto {
  @ApiProperty() id!: string;
  @ApiProperty() title!: string;
  @ApiProperty() similarity!: number;
}

@ApiSchema({ name: 'DuplicateCheck' })
class DuplicateCheckDto implements DuplicateCheck {
  @ApiProperty({ type: String, enum: ['none', 'warning', 'error'] })
  level!: DuplicateCheck['level'];
  @ApiProperty() isDuplicate!: boolean;
  @ApiProperty({ type: [SimilarDrillDto] }) similar!: SimilarDrillDto[];
}

@ApiTags('drills')
@Controller('api/admin')
export class AdminDrillsController {
  constructor(
    private readonly editor: DrillEditor,
    private readonly library: Library,
    private readonly writes: Writes,
  ) {}

  @Post('drills')
  @Admin()
  @Audited<unknown, DrillDto>('Created drill', ({ result }) => result.title)
  @Answers(DrillDto, 201)
  async create(
    @Body() input: DrillInputDto,
    @CurrentViewer() viewer: MemberViewer,
    @CallersWrite() write: Write | null,
  ): Promise<DrillDto> {
    // A copied drill arrives with the original's version, which means nothing for a new one.
    delete input.version;
    await this.writes.once(write, () => this.editor.create(input, viewer.id));
    return this.library.open(input.id, viewer);
  }

  @Put('drills/:id')
  @Admin()
  @Audited<unknown, DrillDto>('Edited drill', ({ result }) => result.title)
  @Answers(DrillDto)
  async update(
    @Param('id') id: string,
    @Body() { version, ...changes }: DrillInputDto,
    @CurrentViewer() viewer: MemberViewer,
    @AuditLine() line: AuditDetails,
    @CallersWrite() write: Write | null,
  ): Promise<DrillDto> {
    const before = await this.library.open(id, viewer);
    await this.writes.once(write, () => this.editor.update(id, changes, version));
    const after = await this.library.open(changes.id, viewer);
    line.changes = changesBetween<DrillDto>(before, after, {
      ignore: [
        'version',
        'updatedAt',
        'publishedAt',
        'firstPublishedAt',
        'contents',
        'hasPdf',
        'pdfIsCard',
        'hasDiagram',
        'playback',
      ],
      nameOnly: ['video', 'thumbnail', 'pdf', 'diagram', 'equipmentCounting'],
    });
    return after;
  }

  @Delete('drills/:id')
  @Admin()
  @Once()
  @Audited('Deleted drill', ({ params }) => params.id)
  @AnswersNothing()
  delete(@Param('id') id: string): Promise<void> {
    return this.editor.delete(id);
  }

  @Get('similar-titles')
  @Admin()
  @Answers(DuplicateCheckDto)
  similarTitles(@Query() { title, excludeId }: TitleQueryDto): Promise<DuplicateCheckDto> {
    return this.editor.checkTitle(title, excludeId);
  }

  @Get('tags')
  @Admin()
  @Answers(TagsDto)
  async tags(): Promise<TagsDto> {
    return { tags: await this.editor.tags() };
  }
}
