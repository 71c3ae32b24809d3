import { Controller, Get, Param } from '@nestjs/common';
import { ApiProperty, ApiSchema, ApiTags } from '@nestjs/swagger';
import type { MemberViewer } from '../../../kernel/viewer';
import { CurrentViewer, Member } from '../../../platform/http/access';
import { Answers, Nullable } from '../../../platform/http/answers';
import { DrillUse } from '../application/drill-use';
import type { PlansUsing } from '../domain/plan-counts';

@ApiSchema({ name: 'PlanUsingDrill' })
class PlanUsingDto {
  @ApiProperty() id!: string;
  @ApiProperty() title!: string;
  @Nullable(String) date!: string | null;
}

@ApiSchema({ name: 'PlansUsingDrill' })
class PlansUsingDto implements PlansUsing {
  @ApiProperty({ description: 'The plans and practices that hold it.' }) total!: number;
  @ApiProperty({
    type: [PlanUsingDto],
    description: 'Up to 20 of the member’s, latest date first.',
  })
  items!: PlanUsingDto[];
}

@ApiTags('own drills')
@Controller('api/my/drills')
export class OwnDrillUseController {
  constructor(private readonly use: DrillUse) {}

  @Get(':id/plans')
  @Member()
  @Answers(PlansUsingDto)
  plans(@CurrentViewer() viewer: MemberViewer, @Param('id') id: string): Promise<PlansUsingDto> {
    return this.use.ofOwn(viewer, id);
  }
}
