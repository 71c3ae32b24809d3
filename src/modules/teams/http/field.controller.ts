import { Body, Controller, Delete, Get, Param, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { MemberViewer } from '../../../kernel/viewer';
import type { Write } from '../../../kernel/writes';
import { CurrentViewer, Member } from '../../../platform/http/access';
import { Answers, AnswersNothing } from '../../../platform/http/answers';
import { MemberTakesTurns } from '../../../platform/http/member-turns';
import { UuidParam } from '../../../platform/http/uuid-param';
import { CallersWrite } from '../../../platform/writes/write-id';
import { Attendance } from '../application/attendance';
import { Ratings } from '../application/ratings';
import { Upcoming } from '../application/upcoming';
import {
  AttendanceTotalsDto,
  BannedDrillsDto,
  SentMarksDto,
  SentRatingsDto,
  TeamPracticeDto,
  UpcomingDto,
} from './field.dto';

@ApiTags('teams')
@MemberTakesTurns()
@Controller('api/teams')
export class FieldController {
  constructor(
    private readonly upcoming: Upcoming,
    private readonly attendance: Attendance,
    private readonly ratings: Ratings,
  ) {}

  @Get('upcoming')
  @Member()
  @Answers(UpcomingDto)
  list(@CurrentViewer() viewer: MemberViewer): Promise<UpcomingDto> {
    return this.upcoming.list(viewer);
  }

  @Get(':id/practices/:practiceId')
  @Member()
  @Answers(TeamPracticeDto)
  open(
    @CurrentViewer() viewer: MemberViewer,
    @UuidParam('id') teamId: string,
    @UuidParam('practiceId') practiceId: string,
  ): Promise<TeamPracticeDto> {
    return this.upcoming.open(viewer, teamId, practiceId);
  }

  @Post(':id/practices/:practiceId/attendance')
  @Member()
  @Answers(TeamPracticeDto)
  async mark(
    @CurrentViewer() viewer: MemberViewer,
    @UuidParam('id') teamId: string,
    @UuidParam('practiceId') practiceId: string,
    @Body() { marks }: SentMarksDto,
    @CallersWrite() write: Write | null,
  ): Promise<TeamPracticeDto> {
    await this.attendance.mark(viewer, { teamId, practiceId }, marks, write);
    return this.upcoming.open(viewer, teamId, practiceId);
  }

  @Post(':id/practices/:practiceId/ratings')
  @Member()
  @Answers(TeamPracticeDto)
  async rate(
    @CurrentViewer() viewer: MemberViewer,
    @UuidParam('id') teamId: string,
    @UuidParam('practiceId') practiceId: string,
    @Body() { ratings }: SentRatingsDto,
    @CallersWrite() write: Write | null,
  ): Promise<TeamPracticeDto> {
    await this.ratings.rate(viewer, { teamId, practiceId }, ratings, write);
    return this.upcoming.open(viewer, teamId, practiceId);
  }

  @Get(':id/seasons/:seasonId/attendance')
  @Member()
  @Answers(AttendanceTotalsDto)
  totals(
    @CurrentViewer() viewer: MemberViewer,
    @UuidParam('id') teamId: string,
    @UuidParam('seasonId') seasonId: string,
  ): Promise<AttendanceTotalsDto> {
    return this.attendance.totals(viewer, teamId, seasonId);
  }

  @Get(':id/never-again')
  @Member()
  @Answers(BannedDrillsDto)
  banned(
    @CurrentViewer() viewer: MemberViewer,
    @UuidParam('id') teamId: string,
  ): Promise<BannedDrillsDto> {
    return this.ratings.banned(viewer, teamId);
  }

  @Delete(':id/never-again/:drillId')
  @Member()
  @AnswersNothing()
  allowAgain(
    @CurrentViewer() viewer: MemberViewer,
    @UuidParam('id') teamId: string,
    @Param('drillId') drillId: string,
    @CallersWrite() write: Write | null,
  ): Promise<void> {
    return this.ratings.allowAgain(viewer, teamId, drillId, write);
  }
}
