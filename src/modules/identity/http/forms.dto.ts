import { ApiSchema } from '@nestjs/swagger';
import { EmailField, PasswordField, TextField } from '../../../platform/http/fields';
import { TokenDto } from '../../../platform/http/token.dto';
import { LIMITS } from '../../../shared/limits';

@ApiSchema({ name: 'Email' })
export class EmailDto {
  @EmailField() email!: string;
}

@ApiSchema({ name: 'Credentials' })
export class CredentialsDto extends EmailDto {
  @PasswordField('current') password!: string;
}

class NewAccountDto extends EmailDto {
  @PasswordField('new') password!: string;
  @TextField({ min: 1, max: LIMITS.name }) fullName!: string;
}

@ApiSchema({ name: 'SignUp' })
export class SignUpDto extends NewAccountDto {
  @TextField({
    optional: true,
    max: LIMITS.link,
    description: 'The local path that verifying returns to.',
  })
  redirect?: string;
}

@ApiSchema({ name: 'SetUp' })
export class SetUpDto extends NewAccountDto {
  @TextField({ min: 1, max: 4000 }) token!: string;
}

@ApiSchema({
  name: 'ResendVerification',
  description: 'Either a token, or an email and a password.',
})
export class ResendDto {
  @EmailField({ optional: true }) email?: string;
  @PasswordField('current', { optional: true }) password?: string;
  @TextField({ optional: true, max: 4000 }) token?: string;
}

@ApiSchema({ name: 'ResetPassword' })
export class ResetPasswordDto extends TokenDto {
  @PasswordField('new') password!: string;
}

@ApiSchema({ name: 'ChangePassword' })
export class ChangePasswordDto {
  @PasswordField('current') currentPassword!: string;
  @PasswordField('new') newPassword!: string;
}

@ApiSchema({ name: 'Profile' })
export class ProfileDto {
  @TextField({ min: 1, max: LIMITS.name }) fullName!: string;
}
