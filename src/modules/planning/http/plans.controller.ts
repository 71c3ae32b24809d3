import { Body, Controller, Delete, Get, Post, Put, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { MemberViewer, Viewer } from '../../../kernel/viewer';
import type { Write } from '../../../kernel/writes';
import { CurrentViewer, Member, Public } from '../../../platform/http/access';
import { Answers, AnswersNothing } from '../../../platform/http/answers';
import { TokenDto } from '../../../platform/http/token.dto';
import { UuidParam } from '../../../platform/http/uuid-param';
import { CallersWrite } from '../../../platform/writes/write-id';
import { PlanRecords } from '../application/plan-records';
import { PlanViews } from '../application/plan-views';
import { Plans } from '../application/plans';
import { planLimit } from '../domain/policy';
import { DrillChoiceDto, PlanInputDto, PlanPageDto, PlanUpdateDto } from './plan-input.dto';
import {
  OfflinePlanDto,
  OfflineSharedPlanDto,
  PlanDto,
  PlanListDto,
  SharedPlanDto,
} from './plan.dto';

@ApiTags('plans')
@Controller('api/plans')
export class PlansController {
  constructor(
    private readonly plans: Plans,
    private readonly views: PlanViews,
    private readonly records: PlanRecords,
  ) {}

  @Get()
  @Member()
  @Answers(PlanListDto)
  async list(
    @CurrentViewer() viewer: MemberViewer,
    @Query() page: PlanPageDto,
  ): Promise<PlanListDto> {
    return {
      ...(await this.records.list(viewer.id, page)),
      limit: planLimit(viewer),
    };
  }

  @Post()
  @Member()
  @Answers(PlanDto, 201)
  create(
    @CurrentViewer() viewer: MemberViewer,
    @Body() input: PlanInputDto,
    @CallersWrite() write: Write | null,
  ): Promise<PlanDto> {
    return this.plans.create(viewer, input, write);
  }

  /** A POST, because the token would be logged as part of an address. */
  @Post('shared')
  @Public()
  @Answers(SharedPlanDto)
  openShared(@CurrentViewer() viewer: Viewer, @Body() { token }: TokenDto): Promise<SharedPlanDto> {
    return this.views.openShared(token, viewer);
  }

  @Post('shared/offline')
  @Public()
  @Answers(OfflineSharedPlanDto)
  sharedOffline(
    @CurrentViewer() viewer: Viewer,
    @Body() { token }: TokenDto,
  ): Promise<OfflineSharedPlanDto> {
    return this.views.sharedForOffline(token, viewer);
  }

  @Get(':id')
  @Member()
  @Answers(PlanDto)
  open(@CurrentViewer() viewer: MemberViewer, @UuidParam('id') id: string): Promise<PlanDto> {
    return this.views.open(viewer, id);
  }

  @Put(':id')
  @Member()
  @Answers(PlanDto)
  update(
    @CurrentViewer() viewer: MemberViewer,
    @UuidParam('id') id: string,
    @Body() input: PlanUpdateDto,
    @CallersWrite() write: Write | null,
  ): Promise<PlanDto> {
    return this.plans.update(viewer, id, input, write);
  }

  @Delete(':id')
  @Member()
  @AnswersNothing()
  delete(
    @CurrentViewer() viewer: MemberViewer,
    @UuidParam('id') id: string,
    @CallersWrite() write: Write | null,
  ): Promise<void> {
    return this.plans.delete(viewer, id, write);
  }

  @Post(':id/copy')
  @Member()
  @Answers(PlanDto, 201)
  copy(
    @CurrentViewer() viewer: MemberViewer,
    @UuidParam('id') id: string,
    @CallersWrite() write: Write | null,
  ): Promise<PlanDto> {
    return this.plans.copy(viewer, id, write);
  }

  @Post(':id/blocks')
  @Member()
  @Answers(PlanDto)
  addDrill(
    @CurrentViewer() viewer: MemberViewer,
    @UuidParam('id') id: string,
    @Body() { drillId }: DrillChoiceDto,
    @CallersWrite() write: Write | null,
  ): Promise<PlanDto> {
    return this.plans.addDrill(viewer, id, drillId, write);
  }

  @Put(':id/share')
  @Member()
  @Answers(PlanDto)
  share(
    @CurrentViewer() viewer: MemberViewer,
    @UuidParam('id') id: string,
    @CallersWrite() write: Write | null,
  ): Promise<PlanDto> {
    return this.plans.share(viewer, id, write);
  }

  @Delete(':id/share')
  @Member()
  @Answers(PlanDto)
  stopSharing(
    @CurrentViewer() viewer: MemberViewer,
    @UuidParam('id') id: string,
    @CallersWrite() write: Write | null,
  ): Promise<PlanDto> {
    return this.plans.stopSharing(viewer, id, write);
  }

  @Get(':id/offline')
  @Member()
  @Answers(OfflinePlanDto)
  offline(
    @CurrentViewer() viewer: MemberViewer,
    @UuidParam('id') id: string,
  ): Promise<OfflinePlanDto> {
    return this.views.forOffline(viewer, id);
  }
}
