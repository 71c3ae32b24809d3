import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { isEmail } from 'class-validator';
import { invalidField } from '../../../kernel/errors';
import { Audited } from '../../../platform/audit/audited';
import { Admin } from '../../../platform/http/access';
import { Answers, AnswersNothing } from '../../../platform/http/answers';
import { pageOfLog } from '../../../platform/http/paging';
import { UuidParam } from '../../../platform/http/uuid-param';
import { MailDesk } from '../application/mail-desk';
import { Notifier } from '../application/notifier';
import { Outbox } from '../application/outbox';
import {
  MailLogPageDto,
  MailLogQueryDto,
  MailStatsDto,
  ManualWelcomeDto,
  MessageDto,
} from './admin-mail.dto';

@ApiTags('mail')
@Controller('api/admin')
export class AdminMailController {
  constructor(
    private readonly desk: MailDesk,
    private readonly notifier: Notifier,
    private readonly outbox: Outbox,
  ) {}

  @Post('mail/welcome')
  @Admin()
  @Audited('Sent a welcome email')
  @AnswersNothing()
  welcome(@Body() { email }: ManualWelcomeDto): Promise<void> {
    if (!email) throw invalidField('email', 'Please enter an email address');
    if (!isEmail(email, { require_tld: false }))
      throw invalidField('email', 'Please enter a valid email address');
    return this.notifier.welcome(email);
  }

  @Post('users/:id/mail')
  @Admin()
  @Audited('Sent an email')
  @AnswersNothing()
  write(@UuidParam('id') id: string, @Body() message: MessageDto): Promise<void> {
    return this.desk.write(id, message);
  }

  @Get('mail/stats')
  @Admin()
  @Answers(MailStatsDto)
  stats(): Promise<MailStatsDto> {
    return this.desk.stats();
  }

  @Get('mail/log')
  @Admin()
  @Answers(MailLogPageDto)
  log(@Query() query: MailLogQueryDto): Promise<MailLogPageDto> {
    return pageOfLog(query, (limit, offset) => this.desk.lines(query, limit, offset));
  }

  @Post('mail/log/:id/retry')
  @Admin()
  @Audited('Retried a failed email')
  @AnswersNothing()
  retry(@UuidParam('id') id: string): Promise<void> {
    return this.outbox.retry(id);
  }
}
