import { ApiProperty, ApiSchema } from '@nestjs/swagger';
import { PasswordField } from '../../../platform/http/fields';
import type { TwoFactorStatus } from '../application/two-factor';
import type { Enrolment } from '../domain/authenticator';
import { CodeField } from './forms.dto';

@ApiSchema({ name: 'TwoFactorStart' })
export class TwoFactorStartDto {
  @PasswordField('current') password!: string;
}

@ApiSchema({ name: 'TwoFactorCode' })
export class TwoFactorCodeDto {
  @CodeField() code!: string;
}

@ApiSchema({ name: 'TwoFactorEnd' })
export class TwoFactorEndDto extends TwoFactorStartDto {
  @CodeField() code!: string;
}

@ApiSchema({ name: 'RecoveryCodesRequest' })
export class RecoveryCodesRequestDto extends TwoFactorStartDto {
  @CodeField({ optional: true }) code?: string;
}

@ApiSchema({ name: 'TwoFactorStatus' })
export class TwoFactorStatusDto implements TwoFactorStatus {
  @ApiProperty() enabled!: boolean;
  @ApiProperty({ description: 'This is an admin, and the site requires it of admins.' })
  required!: boolean;
  @ApiProperty() recoveryCodesLeft!: number;
  @ApiProperty({ description: 'The member has said that they saved the latest ones.' })
  recoveryCodesSaved!: boolean;
}

@ApiSchema({ name: 'TwoFactorEnrolment' })
export class EnrolmentDto implements Enrolment {
  @ApiProperty({ description: 'Base32.' }) secret!: string;
  @ApiProperty({ description: 'An otpauth: link.' }) uri!: string;
  @ApiProperty({ description: 'The link as a QR code, in a data: address.' }) qrCode!: string;
}

@ApiSchema({ name: 'RecoveryCodes' })
export class RecoveryCodesDto {
  @ApiProperty({ type: [String] }) recoveryCodes!: string[];
}
