import { ApiProperty, ApiSchema } from '@nestjs/swagger';
import { Nullable } from '../../../platform/http/answers';
import type { Kit } from '../../../shared/planning/terms';
import { type Player, STAFF_ROLES, type StaffRole } from '../../../shared/season/team';
import { KIT, SpaceDto } from '../../planning';
import type { InvitationLink, InvitationPreview } from '../application/invitations';
import type { CoachView, InvitationView, TeamView } from '../application/team-views';
import { PracticeDayDto } from './team-input.dto';

const ROLE = { type: String, enum: STAFF_ROLES };

@ApiSchema({ name: 'Player' })
export class PlayerDto implements Player {
  @ApiProperty() id!: string;
  @ApiProperty({ description: 'Empty for a child who is only counted.' }) name!: string;
  @Nullable(Number) shirtNumber!: number | null;
}

@ApiSchema({ name: 'Coach' })
class CoachDto implements CoachView {
  @ApiProperty({ description: 'Their id as a member.' }) id!: string;
  @ApiProperty() name!: string;
  @ApiProperty(ROLE) role!: StaffRole;
}

@ApiSchema({ name: 'Invitation' })
class InvitationDto implements InvitationView {
  @ApiProperty() id!: string;
  @ApiProperty() createdAt!: Date;
  @ApiProperty() expiresAt!: Date;
}

@ApiSchema({ name: 'InvitationLink' })
export class InvitationLinkDto extends InvitationDto implements InvitationLink {
  @ApiProperty({ description: 'For one person, with the token after "#". It is given only here.' })
  url!: string;
}

@ApiSchema({ name: 'InvitationPreview' })
export class InvitationPreviewDto implements InvitationPreview {
  @ApiProperty() teamName!: string;
  @ApiProperty() headCoachName!: string;
  @Nullable(String, { description: "The team's id, if the viewer is on its staff already." })
  joinedTeamId!: string | null;
}

@ApiSchema({ name: 'Team' })
export class TeamDto implements TeamView {
  @ApiProperty() id!: string;
  @ApiProperty() name!: string;
  @ApiProperty() age!: number;
  @ApiProperty({ type: [PlayerDto] }) players!: PlayerDto[];
  @ApiProperty({ ...KIT, nullable: true, description: 'The kit at hand.' }) equipment!: Kit | null;
  @Nullable(SpaceDto) space!: SpaceDto | null;
  @ApiProperty() timeZone!: string;
  @ApiProperty({ type: [PracticeDayDto] }) days!: PracticeDayDto[];
  @ApiProperty() version!: number;
  @ApiProperty({ ...ROLE, description: "The viewer's." }) role!: StaffRole;
  @ApiProperty({ description: 'Whether the head coach has Pro.' }) isPro!: boolean;
  @ApiProperty({ type: [CoachDto], description: 'The head coach first.' }) staff!: CoachDto[];
  @ApiProperty({ type: [InvitationDto], description: 'The open ones, for the head coach only.' })
  invitations!: InvitationDto[];
  @ApiProperty() createdAt!: Date;
  @ApiProperty() updatedAt!: Date;
}

@ApiSchema({ name: 'TeamList' })
export class TeamListDto {
  @ApiProperty({ type: [TeamDto], description: 'As head coach or assistant, the oldest first.' })
  items!: TeamDto[];
  @ApiProperty({ description: 'Of how many teams the member may be head coach.' }) limit!: number;
}
