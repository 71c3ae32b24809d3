import { Body, Controller, Delete, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { MemberViewer, Viewer } from '../../../kernel/viewer';
import type { Write } from '../../../kernel/writes';
import { CurrentViewer, Member, Public } from '../../../platform/http/access';
import { Answers, AnswersNothing } from '../../../platform/http/answers';
import { TokenDto } from '../../../platform/http/token.dto';
import { UuidParam } from '../../../platform/http/uuid-param';
import { CallersWrite } from '../../../platform/writes/write-id';
import { Invitations } from '../application/invitations';
import { Staff } from '../application/staff';
import { HandOverDto } from './team-input.dto';
import { InvitationLinkDto, InvitationPreviewDto, TeamDto } from './team.dto';

@ApiTags('teams')
@Controller('api/teams')
export class StaffController {
  constructor(
    private readonly invitations: Invitations,
    private readonly staff: Staff,
  ) {}

  @Post(':id/invitations')
  @Member()
  @Answers(InvitationLinkDto, 201)
  invite(
    @CurrentViewer() viewer: MemberViewer,
    @UuidParam('id') id: string,
    @CallersWrite() write: Write | null,
  ): Promise<InvitationLinkDto> {
    return this.invitations.create(viewer, id, write);
  }

  @Delete(':id/invitations/:invitationId')
  @Member()
  @AnswersNothing()
  withdraw(
    @CurrentViewer() viewer: MemberViewer,
    @UuidParam('id') id: string,
    @UuidParam('invitationId') invitationId: string,
    @CallersWrite() write: Write | null,
  ): Promise<void> {
    return this.invitations.withdraw(viewer, id, invitationId, write);
  }

  /** A POST, because the token would be logged as part of an address. It spends nothing. */
  @Post('join/preview')
  @Public()
  @Answers(InvitationPreviewDto)
  preview(
    @CurrentViewer() viewer: Viewer,
    @Body() { token }: TokenDto,
  ): Promise<InvitationPreviewDto> {
    return this.invitations.preview(viewer, token);
  }

  @Post('join')
  @Member()
  @Answers(TeamDto)
  join(@CurrentViewer() viewer: MemberViewer, @Body() { token }: TokenDto): Promise<TeamDto> {
    return this.invitations.accept(viewer, token);
  }

  @Delete(':id/assistants/:userId')
  @Member()
  @AnswersNothing()
  removeAssistant(
    @CurrentViewer() viewer: MemberViewer,
    @UuidParam('id') id: string,
    @UuidParam('userId') userId: string,
    @CallersWrite() write: Write | null,
  ): Promise<void> {
    return this.staff.removeAssistant(viewer, id, userId, write);
  }

  @Post(':id/hand-over')
  @Member()
  @Answers(TeamDto)
  handOver(
    @CurrentViewer() viewer: MemberViewer,
    @UuidParam('id') id: string,
    @Body() { userId }: HandOverDto,
    @CallersWrite() write: Write | null,
  ): Promise<TeamDto> {
    return this.staff.handOver(viewer, id, userId, write);
  }
}
