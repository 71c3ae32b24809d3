import { Controller, Get, Query, Res } from '@nestjs/common';
import { ApiOkResponse, ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { Audited } from '../../../platform/audit/audited';
import { Admin } from '../../../platform/http/access';
import { Exports } from '../application/exports';
import { MemberSearchDto } from './member-table.dto';
import { sendCsv } from './send-csv';

const CSV = { description: 'A CSV file', content: { 'text/csv': { schema: { type: 'string' } } } };

@ApiTags('analytics')
@Controller('api/admin/exports')
export class ExportsController {
  constructor(private readonly exports: Exports) {}

  @Get('users.csv')
  @Admin()
  @Audited('Exported members')
  @ApiOkResponse(CSV)
  async users(@Query() search: MemberSearchDto, @Res() response: Response): Promise<void> {
    await sendCsv(response, await this.exports.users(search));
  }

  @Get('drill-stats.csv')
  @Admin()
  @Audited('Exported drill statistics')
  @ApiOkResponse(CSV)
  async drillStats(@Res() response: Response): Promise<void> {
    await sendCsv(response, await this.exports.drillStats());
  }
}
