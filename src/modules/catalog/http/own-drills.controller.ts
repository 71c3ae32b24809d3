import { Body, Controller, Delete, Get, Param, Post, Put, Query } from '@nestjs/common';
import { ApiProperty, ApiSchema, ApiTags } from '@nestjs/swagger';
import { invalidField } from '../../../kernel/errors';
import type { MemberViewer } from '../../../kernel/viewer';
import type { Write } from '../../../kernel/writes';
import { CurrentViewer, Member } from '../../../platform/http/access';
import { Answers, AnswersNothing } from '../../../platform/http/answers';
import { CallersWrite } from '../../../platform/writes/write-id';
import { Library } from '../application/library';
import { OwnDrills } from '../application/own-drills';
import { DrillDto, DrillPageDto } from './drill.dto';
import { LibraryQueryDto } from './library-query.dto';
import { OwnDrillChangesDto, OwnDrillInputDto } from './own-drill-input.dto';

@ApiSchema({ name: 'OwnDrillPage' })
class OwnDrillPageDto extends DrillPageDto {
  @ApiProperty({ description: 'All of the member’s own drills, whatever the query.' })
  count!: number;
}

@ApiSchema({ name: 'DeletedOwnDrill' })
class DeletedDrillDto {
  @ApiProperty() id!: string;
  @ApiProperty() title!: string;
  @ApiProperty() deletedAt!: Date;
}

@ApiSchema({ name: 'DeletedOwnDrills' })
class DeletedDrillsDto {
  @ApiProperty({ type: [DeletedDrillDto] }) items!: DeletedDrillDto[];
}

@ApiTags('own drills')
@Controller('api/my/drills')
export class OwnDrillsController {
  constructor(
    private readonly drills: OwnDrills,
    private readonly library: Library,
  ) {}

  @Get()
  @Member()
  @Answers(OwnDrillPageDto)
  list(
    @CurrentViewer() viewer: MemberViewer,
    @Query() query: LibraryQueryDto,
  ): Promise<OwnDrillPageDto> {
    return this.library.searchOwn(query, viewer);
  }

  @Get('deleted')
  @Member()
  @Answers(DeletedDrillsDto)
  async deleted(@CurrentViewer() viewer: MemberViewer): Promise<DeletedDrillsDto> {
    return { items: await this.drills.deleted(viewer) };
  }

  @Post()
  @Member()
  @Answers(DrillDto, 201)
  create(
    @CurrentViewer() viewer: MemberViewer,
    @Body() input: OwnDrillInputDto,
    @CallersWrite() write: Write | null,
  ): Promise<DrillDto> {
    if (input.title === undefined && input.copyOf === undefined)
      throw invalidField('title', 'title is required, unless copyOf names a drill.');
    return this.drills.create(viewer, input, write);
  }

  @Put(':id')
  @Member()
  @Answers(DrillDto)
  update(
    @CurrentViewer() viewer: MemberViewer,
    @Param('id') id: string,
    @Body() changes: OwnDrillChangesDto,
    @CallersWrite() write: Write | null,
  ): Promise<DrillDto> {
    return this.drills.update(viewer, id, changes, write);
  }

  @Delete(':id')
  @Member()
  @AnswersNothing()
  delete(
    @CurrentViewer() viewer: MemberViewer,
    @Param('id') id: string,
    @CallersWrite() write: Write | null,
  ): Promise<void> {
    return this.drills.delete(viewer, id, write);
  }

  @Post(':id/restore')
  @Member()
  @Answers(DrillDto)
  restore(
    @CurrentViewer() viewer: MemberViewer,
    @Param('id') id: string,
    @CallersWrite() write: Write | null,
  ): Promise<DrillDto> {
    return this.drills.restore(viewer, id, write);
  }
}
