import { applyDecorators } from '@nestjs/common';
import { ApiSchema } from '@nestjs/swagger';
import {
  BooleanField,
  ChoiceField,
  EmailField,
  ObjectField,
  PasswordField,
  Rule,
  TextField,
} from '../../../platform/http/fields';
import { TokenDto } from '../../../platform/http/token.dto';
import { type Units, UNITS } from '../../../shared/format/units';
import { lacksDomainEnding, NEEDS_WHOLE_DOMAIN } from '../../../shared/input/email-domain';
import { LIMITS } from '../../../shared/input/limits';
import { LINK_PURPOSES, type LinkPurpose } from '../domain/account-link';
import { OriginDto } from './origin.dto';

/** Stricter than a sign-in's field, which has to take every address that is stored. */
function NewEmailField(): PropertyDecorator {
  return applyDecorators(
    EmailField(),
    Rule('wholeDomain', (value) => (lacksDomainEnding(String(value)) ? NEEDS_WHOLE_DOMAIN : null)),
  );
}

export function CodeField({ optional = false } = {}): PropertyDecorator {
  return TextField({
    optional,
    max: LIMITS.code,
    description: "The authenticator app's code, or a recovery code. Spaces and dashes are ignored.",
  });
}

@ApiSchema({ name: 'Email' })
export class ForgotPasswordDto {
  @EmailField() email!: string;
  @TextField({
    optional: true,
    max: LIMITS.link,
    description: 'The local path that the reset returns to. The default is /account.',
  })
  redirect?: string;
}

@ApiSchema({ name: 'Credentials' })
export class CredentialsDto {
  @EmailField() email!: string;
  @PasswordField('current') password!: string;
  @CodeField({ optional: true }) code?: string;
}

@ApiSchema({ name: 'EmailChange' })
export class EmailChangeDto {
  @NewEmailField() email!: string;
  @PasswordField('current') password!: string;
}

class NewAccountDto {
  @NewEmailField() email!: string;
  @PasswordField('new') password!: string;
  @TextField({ min: 1, max: LIMITS.name }) fullName!: string;
}

@ApiSchema({ name: 'SignUp' })
export class SignUpDto extends NewAccountDto {
  @ObjectField(OriginDto, { optional: true }) origin?: OriginDto;
  @TextField({
    optional: true,
    max: LIMITS.link,
    description: 'The local path that verifying returns to.',
  })
  redirect?: string;

  @BooleanField({ optional: true, description: "Consent to the owner's letters." })
  wantsNews?: boolean;
}

@ApiSchema({ name: 'SetUp' })
export class SetUpDto extends NewAccountDto {
  @TextField({ min: 1, max: 4000 }) token!: string;
  @CodeField({ optional: true }) code?: string;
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

@ApiSchema({ name: 'CheckLink' })
export class CheckLinkDto extends TokenDto {
  @ChoiceField([...LINK_PURPOSES, 'setup']) purpose!: LinkPurpose | 'setup';
}

@ApiSchema({ name: 'ResetPassword' })
export class ResetPasswordDto extends TokenDto {
  @PasswordField('new') password!: string;
  @CodeField({ optional: true }) code?: string;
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

@ApiSchema({ name: 'UnitsChoice' })
export class UnitsChoiceDto {
  @ChoiceField(UNITS) units!: Units;
}
