import { Body, Controller, Delete, Get, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { MemberViewer } from '../../../kernel/viewer';
import type { Write } from '../../../kernel/writes';
import { CurrentViewer, Member } from '../../../platform/http/access';
import { Answers, AnswersNothing } from '../../../platform/http/answers';
import { MemberTakesTurns } from '../../../platform/http/member-turns';
import { UuidParam } from '../../../platform/http/uuid-param';
import { CallersWrite } from '../../../platform/writes/write-id';
import { TeamViews } from '../application/team-views';
import { Teams } from '../application/teams';
import { NewTeamDto, TeamUpdateDto } from './team-input.dto';
import { TeamDto, TeamListDto } from './team.dto';

@ApiTags('teams')
@MemberTakesTurns()
@Controller('api/teams')
export class TeamsController {
  constructor(
    private readonly teams: Teams,
    private readonly views: TeamViews,
  ) {}

  @Get()
  @Member()
  @Answers(TeamListDto)
  list(@CurrentViewer() viewer: MemberViewer): Promise<TeamListDto> {
    return this.views.list(viewer);
  }

  @Post()
  @Member()
  @Answers(TeamDto, 201)
  create(
    @CurrentViewer() viewer: MemberViewer,
    @Body() input: NewTeamDto,
    @CallersWrite() write: Write | null,
  ): Promise<TeamDto> {
    return this.teams.create(viewer, input, write);
  }

  @Get(':id')
  @Member()
  @Answers(TeamDto)
  open(@CurrentViewer() viewer: MemberViewer, @UuidParam('id') id: string): Promise<TeamDto> {
    return this.views.open(viewer, id);
  }

  @Put(':id')
  @Member()
  @Answers(TeamDto)
  update(
    @CurrentViewer() viewer: MemberViewer,
    @UuidParam('id') id: string,
    @Body() input: TeamUpdateDto,
    @CallersWrite() write: Write | null,
  ): Promise<TeamDto> {
    return this.teams.update(viewer, id, input, write);
  }

  @Delete(':id')
  @Member()
  @AnswersNothing()
  delete(
    @CurrentViewer() viewer: MemberViewer,
    @UuidParam('id') id: string,
    @CallersWrite() write: Write | null,
  ): Promise<void> {
    return this.teams.delete(viewer, id, write);
  }
}
