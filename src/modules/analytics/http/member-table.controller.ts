import { Controller, Get, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Admin } from '../../../platform/http/access';
import { Answers } from '../../../platform/http/answers';
import { type MemberRow, MemberTable } from '../application/member-table';
import type { Listing } from '../domain/member-directory';
import { MemberPageDto, MemberQueryDto } from './member-table.dto';

@ApiTags('analytics')
@Controller('api/admin/users')
export class MemberTableController {
  constructor(private readonly table: MemberTable) {}

  @Get()
  @Admin()
  @Answers(MemberPageDto)
  page(@Query() query: MemberQueryDto): Promise<Listing<MemberRow>> {
    return this.table.page(query);
  }
}
