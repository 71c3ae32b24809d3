import { ApiProperty, ApiPropertyOptional, ApiSchema } from '@nestjs/swagger';
import { Nullable } from '../../../platform/http/answers';
import { ChoiceField, IntegerParameter, TextField } from '../../../platform/http/fields';
import { LIMITS } from '../../../shared/input/limits';
import { SOURCES } from '../../membership';
import type { MemberQuery, MemberRow, MemberSearch } from '../application/member-table';
import {
  MEMBER_FILTERS,
  MEMBER_SORTS,
  type MemberFilter,
  type MemberSort,
} from '../domain/member-directory';

export class MemberSearchDto implements MemberSearch {
  @TextField({ max: LIMITS.search, optional: true, description: 'Part of a name or an address.' })
  q?: string;
  @ChoiceField(MEMBER_FILTERS, { optional: true }) filter?: MemberFilter;
}

export class MemberQueryDto extends MemberSearchDto implements MemberQuery {
  @ChoiceField(MEMBER_SORTS, { optional: true }) sort?: MemberSort;
  @ChoiceField(['asc', 'desc'], {
    optional: true,
    description: 'Newest first, or A to Z, if absent.',
  })
  order?: 'asc' | 'desc';
  @IntegerParameter({ min: 1, max: 100 }) limit?: number;
  @IntegerParameter({ min: 0, max: 100_000_000 }) offset?: number;
}

@ApiSchema({ name: 'MemberRow' })
class MemberRowDto implements MemberRow {
  @ApiProperty() id!: string;
  @ApiProperty() email!: string;
  @ApiProperty() fullName!: string;
  @ApiProperty({ type: String, enum: ['member', 'admin'] }) role!: MemberRow['role'];
  @ApiProperty() emailVerified!: boolean;
  @ApiProperty() createdAt!: Date;
  @ApiProperty({ type: String, enum: ['free', 'pro'] }) tier!: MemberRow['tier'];
  @ApiProperty({ type: String, enum: SOURCES, nullable: true })
  source!: MemberRow['source'];
  @Nullable(String) subscriptionTier!: string | null;
  @Nullable(Date, { description: 'When Pro renews or ends.' }) subscriptionEnd!: Date | null;
  @ApiProperty() renews!: boolean;
  @ApiProperty() paysTwice!: boolean;
  @ApiPropertyOptional({ type: Boolean, description: 'Present while a trial is running.' })
  onTrial?: true;
}

@ApiSchema({ name: 'MemberPage' })
export class MemberPageDto {
  @ApiProperty({ type: [MemberRowDto] }) items!: MemberRowDto[];
  @ApiProperty() total!: number;
  @ApiProperty({ description: 'A search counts at most 1,000, and this one found more.' })
  totalIsCapped!: boolean;
}
