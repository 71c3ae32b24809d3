import { Body, Controller, Post } from '@nestjs/common';
import { ApiSchema, ApiTags } from '@nestjs/swagger';
import { isEmail } from 'class-validator';
import { invalidField } from '../../../kernel/errors';
import { Admin } from '../../../platform/http/access';
import { AnswersNothing } from '../../../platform/http/answers';
import { TextField } from '../../../platform/http/fields';
import { LIMITS } from '../../../shared/limits';
import { Notifier } from '../application/notifier';

@ApiSchema({ name: 'ManualWelcome' })
class ManualWelcomeDto {
  @TextField({ optional: true, max: LIMITS.email }) email?: string;
}

@ApiTags('mail')
@Controller('api/admin/mail')
export class AdminMailController {
  constructor(private readonly notifier: Notifier) {}

  @Post('welcome')
  @Admin()
  @AnswersNothing()
  welcome(@Body() { email }: ManualWelcomeDto): Promise<void> {
    if (!email) throw invalidField('email', 'Please enter an email address');
    if (!isEmail(email, { require_tld: false }))
      throw invalidField('email', 'Please enter a valid email address');
    return this.notifier.welcome(email);
  }
}
