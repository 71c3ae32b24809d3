import { Controller, Get, Query } from '@nestjs/common';
import { ApiProperty, ApiSchema, ApiTags } from '@nestjs/swagger';
import { Admin } from '../http/access';
import { Answers, Nullable } from '../http/answers';
import { pageOfLog, PagingDto } from '../http/paging';
import { type AuditLine, SqlAudit } from './sql-audit';

@ApiSchema({ name: 'AuditPerson' })
class PersonDto {
  @ApiProperty() id!: string;
  @ApiProperty() email!: string;
}

@ApiSchema({ name: 'AuditEntry' })
class AuditLineDto implements AuditLine {
  @ApiProperty() id!: number;
  @ApiProperty() at!: Date;
  @Nullable(PersonDto) actor!: PersonDto | null;
  @ApiProperty() action!: string;
  @Nullable(String) subject!: string | null;
  @Nullable(PersonDto) member!: PersonDto | null;
}

@ApiSchema({ name: 'AuditPage' })
class AuditPageDto {
  @ApiProperty({ type: [AuditLineDto] }) items!: AuditLineDto[];
  @ApiProperty() hasMore!: boolean;
}

@ApiTags('audit')
@Controller('api/admin/audit')
export class AuditController {
  constructor(private readonly audit: SqlAudit) {}

  @Get()
  @Admin()
  @Answers(AuditPageDto)
  list(@Query() { limit = 50, offset }: PagingDto): Promise<AuditPageDto> {
    return pageOfLog({ limit, offset }, (rows, from) => this.audit.lines(rows, from));
  }
}
