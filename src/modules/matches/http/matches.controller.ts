import { Body, Controller, Delete, Get, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { MemberViewer } from '../../../kernel/viewer';
import type { Write } from '../../../kernel/writes';
import { CurrentViewer, Member } from '../../../platform/http/access';
import { Answers, AnswersNothing } from '../../../platform/http/answers';
import { UuidParam } from '../../../platform/http/uuid-param';
import { CallersWrite } from '../../../platform/writes/write-id';
import { MatchViews } from '../application/match-views';
import { Matches } from '../application/matches';
import { SentEventsDto } from './event.dto';
import { MatchDto, MatchInputDto, TeamMatchesDto, UpcomingMatchesDto } from './match.dto';

@ApiTags('matches')
@Controller('api')
export class MatchesController {
  constructor(
    private readonly matches: Matches,
    private readonly views: MatchViews,
  ) {}

  @Get('matches/upcoming')
  @Member()
  @Answers(UpcomingMatchesDto)
  upcoming(@CurrentViewer() viewer: MemberViewer): Promise<UpcomingMatchesDto> {
    return this.views.upcoming(viewer);
  }

  @Get('teams/:id/matches')
  @Member()
  @Answers(TeamMatchesDto)
  list(
    @CurrentViewer() viewer: MemberViewer,
    @UuidParam('id') teamId: string,
  ): Promise<TeamMatchesDto> {
    return this.views.list(viewer, teamId);
  }

  @Get('teams/:id/matches/:matchId')
  @Member()
  @Answers(MatchDto)
  open(
    @CurrentViewer() viewer: MemberViewer,
    @UuidParam('id') teamId: string,
    @UuidParam('matchId') matchId: string,
  ): Promise<MatchDto> {
    return this.views.open(viewer, { teamId, matchId });
  }

  @Put('teams/:id/matches/:matchId')
  @Member()
  @Answers(MatchDto)
  async put(
    @CurrentViewer() viewer: MemberViewer,
    @UuidParam('id') teamId: string,
    @UuidParam('matchId') matchId: string,
    @Body() input: MatchInputDto,
    @CallersWrite() write: Write | null,
  ): Promise<MatchDto> {
    await this.matches.put(viewer, { teamId, matchId }, input, write);
    return this.views.open(viewer, { teamId, matchId });
  }

  @Post('teams/:id/matches/:matchId/events')
  @Member()
  @Answers(MatchDto)
  async record(
    @CurrentViewer() viewer: MemberViewer,
    @UuidParam('id') teamId: string,
    @UuidParam('matchId') matchId: string,
    @Body() { events }: SentEventsDto,
    @CallersWrite() write: Write | null,
  ): Promise<MatchDto> {
    await this.matches.record(viewer, { teamId, matchId }, events, write);
    return this.views.open(viewer, { teamId, matchId });
  }

  @Delete('teams/:id/matches/:matchId')
  @Member()
  @AnswersNothing()
  delete(
    @CurrentViewer() viewer: MemberViewer,
    @UuidParam('id') teamId: string,
    @UuidParam('matchId') matchId: string,
    @CallersWrite() write: Write | null,
  ): Promise<void> {
    return this.matches.delete(viewer, { teamId, matchId }, write);
  }
}
