import { ApiProperty, ApiSchema } from '@nestjs/swagger';
import { type Role, ROLES } from '../../../kernel/viewer';
import { Nullable } from '../../../platform/http/answers';
import { type Units, UNITS } from '../../../shared/format/units';
import { LINK_STATES, type LinkCheck } from '../domain/account-link';
import type { User } from '../domain/user';

@ApiSchema({ name: 'User' })
export class UserDto {
  @ApiProperty() id!: string;
  @ApiProperty() email!: string;
  @ApiProperty() fullName!: string;
  @ApiProperty({ type: String, enum: ROLES }) role!: Role;
  @ApiProperty() emailVerified!: boolean;
  @ApiProperty({ type: String, enum: UNITS, nullable: true, description: 'Null until chosen.' })
  units!: Units | null;
  @ApiProperty() createdAt!: Date;
  @ApiProperty({
    required: false,
    description:
      'Only for an admin who lacks a required second factor, in answers about themselves. Their `role` is `member` until they have it.',
  })
  owesSecondFactor?: boolean;
}

export function toUserDto({
  id,
  email,
  fullName,
  role,
  emailVerifiedAt,
  units,
  createdAt,
}: User): UserDto {
  return { id, email, fullName, role, emailVerified: emailVerifiedAt !== null, units, createdAt };
}

/** A member as they see themselves: with the role that is in force, so that no page offers more. */
export function toOwnUserDto(
  user: User,
  { owesSecondFactor }: { owesSecondFactor?: boolean },
): UserDto {
  const dto = toUserDto(user);
  if (owesSecondFactor) {
    dto.role = 'member';
    dto.owesSecondFactor = true;
  }
  return dto;
}

@ApiSchema({ name: 'Session' })
export class SessionDto {
  @Nullable(UserDto) user!: UserDto | null;
}

@ApiSchema({ name: 'SignedIn' })
export class SignedInDto {
  @ApiProperty() accessToken!: string;
  @ApiProperty() user!: UserDto;
}

@ApiSchema({ name: 'Verified' })
export class VerifiedDto extends SignedInDto {
  @ApiProperty() redirect!: string;
}

@ApiSchema({ name: 'LinkCheck' })
export class LinkCheckDto implements LinkCheck {
  @ApiProperty({ type: String, enum: LINK_STATES }) state!: LinkCheck['state'];
  @ApiProperty({ description: 'Whether a password must be chosen to use the link.' })
  needsPassword!: boolean;
  @ApiProperty({ required: false, description: 'The local path that the link was to lead to.' })
  redirect?: string;
}

@ApiSchema({ name: 'PendingEmail' })
export class PendingEmailDto {
  @Nullable(String) pendingEmail!: string | null;
}

@ApiSchema({ name: 'SignedUp' })
export class SignedUpDto {
  @ApiProperty() verificationRequired!: boolean;
}
