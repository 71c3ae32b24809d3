import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { ApiProperty, ApiSchema, ApiTags } from '@nestjs/swagger';
import { Audited } from '../../../platform/audit/audited';
import { Admin } from '../../../platform/http/access';
import { Answers } from '../../../platform/http/answers';
import { ChoiceField, TextField, TextListField, TimeField } from '../../../platform/http/fields';
import { PagingDto } from '../../../platform/http/paging';
import { Once } from '../../../platform/writes/once';
import { LIMITS } from '../../../shared/input/limits';
import { DrillEditor } from '../application/drill-editor';
import { BULK_ACTIONS, type BulkRequest } from '../domain/bulk-action';
import { TABLE_CHOICES, type TableQuery } from '../domain/drill-reader';
import { DrillListDto } from './drill.dto';

const optional = true;

const BULK_WORDS: Record<BulkRequest['action'], string> = {
  publish: 'Published',
  unpublish: 'Unpublished',
  schedule: 'Scheduled',
  'make-pro': 'Made Pro',
  'make-free': 'Made free',
  'add-tag': 'Added the tag',
  'remove-tag': 'Removed the tag',
  delete: 'Deleted',
};

class TableQueryDto extends PagingDto implements TableQuery {
  @TextField({ optional, max: LIMITS.search }) q?: string;
  @TextField({ optional, max: LIMITS.tag }) tag?: string;
  @ChoiceField(TABLE_CHOICES.status, { optional }) status?: TableQuery['status'];
  @ChoiceField(TABLE_CHOICES.access, { optional }) access?: TableQuery['access'];
  @ChoiceField(TABLE_CHOICES.missing, {
    optional,
    description:
      '`pdf`: no file, and nothing to make a card from. `facts`: no age or no player count. `video`: its conversion failed.',
  })
  missing?: TableQuery['missing'];
  @ChoiceField(TABLE_CHOICES.sort, { optional }) sort?: TableQuery['sort'];
}

@ApiSchema({ name: 'DrillTable' })
class DrillTableDto extends DrillListDto {
  @ApiProperty() total!: number;
}

@ApiSchema({ name: 'BulkRequest' })
class BulkRequestDto implements BulkRequest {
  @TextListField({ items: LIMITS.pageSize, max: LIMITS.slug }) ids!: string[];
  @ChoiceField(BULK_ACTIONS) action!: BulkRequest['action'];
  @TextField({ optional, max: LIMITS.tag }) tag?: string;
  @TimeField({ optional }) publishAt?: Date;
}

@ApiSchema({ name: 'BulkResult' })
class BulkResultDto {
  @ApiProperty() changed!: number;
}

@ApiTags('drills')
@Controller('api/admin/drills')
export class DrillTableController {
  constructor(private readonly editor: DrillEditor) {}

  @Get()
  @Admin()
  @Answers(DrillTableDto)
  table(@Query() query: TableQueryDto): Promise<DrillTableDto> {
    return this.editor.table(query);
  }

  @Post('bulk')
  @Admin()
  @Once()
  @Audited<BulkRequestDto>(
    'Changed drills in bulk',
    ({ body: { action, tag, ids } }) =>
      `${BULK_WORDS[action]}${tag ? ` "${tag}"` : ''}: ${ids.join(', ')}`,
  )
  @Answers(BulkResultDto)
  async bulk(@Body() request: BulkRequestDto): Promise<BulkResultDto> {
    return { changed: await this.editor.changeMany(request) };
  }
}
