import { Body, Controller, Delete, Get, Param, Patch, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { MemberViewer } from '../../../kernel/viewer';
import type { Write } from '../../../kernel/writes';
import { CurrentViewer, Member } from '../../../platform/http/access';
import { Answers, AnswersNothing } from '../../../platform/http/answers';
import { MemberTakesTurns } from '../../../platform/http/member-turns';
import { UuidParam } from '../../../platform/http/uuid-param';
import { CallersWrite } from '../../../platform/writes/write-id';
import { Practices } from '../application/practices';
import { SeasonViews } from '../application/season-views';
import { Seasons } from '../application/seasons';
import {
  DryRunDto,
  NewPracticeDto,
  NewSeasonDto,
  PracticeUpdateDto,
  WeekChoiceDto,
} from './season-input.dto';
import { SeasonDto, SeasonListDto, WeekChangeDto } from './season.dto';

@ApiTags('teams')
@MemberTakesTurns()
@Controller('api/teams/:id')
export class SeasonsController {
  constructor(
    private readonly seasons: Seasons,
    private readonly practices: Practices,
    private readonly views: SeasonViews,
  ) {}

  @Get('seasons')
  @Member()
  @Answers(SeasonListDto)
  list(
    @CurrentViewer() viewer: MemberViewer,
    @UuidParam('id') teamId: string,
  ): Promise<SeasonListDto> {
    return this.views.list(viewer, teamId);
  }

  @Post('seasons')
  @Member()
  @Answers(SeasonDto, 201)
  create(
    @CurrentViewer() viewer: MemberViewer,
    @UuidParam('id') teamId: string,
    @Body() input: NewSeasonDto,
    @CallersWrite() write: Write | null,
  ): Promise<SeasonDto> {
    return this.seasons.create(viewer, teamId, input, write);
  }

  @Get('seasons/:seasonId')
  @Member()
  @Answers(SeasonDto)
  open(
    @CurrentViewer() viewer: MemberViewer,
    @UuidParam('id') teamId: string,
    @UuidParam('seasonId') seasonId: string,
  ): Promise<SeasonDto> {
    return this.views.open(viewer, teamId, seasonId);
  }

  @Delete('seasons/:seasonId')
  @Member()
  @AnswersNothing()
  delete(
    @CurrentViewer() viewer: MemberViewer,
    @UuidParam('id') teamId: string,
    @UuidParam('seasonId') seasonId: string,
    @CallersWrite() write: Write | null,
  ): Promise<void> {
    return this.seasons.delete(viewer, teamId, seasonId, write);
  }

  @Patch('seasons/:seasonId/weeks/:number')
  @Member()
  @Answers(WeekChangeDto)
  changeWeek(
    @CurrentViewer() viewer: MemberViewer,
    @UuidParam('id') teamId: string,
    @UuidParam('seasonId') seasonId: string,
    @Param('number') number: string,
    @Query() { dryRun }: DryRunDto,
    @Body() { category, problem }: WeekChoiceDto,
    @CallersWrite() write: Write | null,
  ): Promise<WeekChangeDto> {
    const week = { teamId, seasonId, number: Number(number) };
    return this.seasons.changeWeek(viewer, week, { category, problem, dryRun }, write);
  }

  @Post('seasons/:seasonId/practices')
  @Member()
  @Answers(SeasonDto, 201)
  addPractice(
    @CurrentViewer() viewer: MemberViewer,
    @UuidParam('id') teamId: string,
    @UuidParam('seasonId') seasonId: string,
    @Body() input: NewPracticeDto,
    @CallersWrite() write: Write | null,
  ): Promise<SeasonDto> {
    return this.practices.add(viewer, { teamId, seasonId }, input, write);
  }

  @Patch('practices/:practiceId')
  @Member()
  @Answers(SeasonDto)
  changePractice(
    @CurrentViewer() viewer: MemberViewer,
    @UuidParam('id') teamId: string,
    @UuidParam('practiceId') practiceId: string,
    @Body() changes: PracticeUpdateDto,
    @CallersWrite() write: Write | null,
  ): Promise<SeasonDto> {
    return this.practices.change(viewer, { teamId, practiceId }, changes, write);
  }
}
