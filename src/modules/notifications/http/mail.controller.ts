import { Body, Controller, Get, Post, Put, Query, Redirect } from '@nestjs/common';
import { ApiFoundResponse, ApiProperty, ApiSchema, ApiTags } from '@nestjs/swagger';
import type { MemberViewer } from '../../../kernel/viewer';
import { Anonymous, CurrentViewer, Member } from '../../../platform/http/access';
import { Answers, AnswersNothing } from '../../../platform/http/answers';
import { BooleanField } from '../../../platform/http/fields';
import { TokenDto } from '../../../platform/http/token.dto';
import { Digest, type MailPreferences } from '../application/digest';
import { Notifier } from '../application/notifier';
import { PracticeReminders } from '../application/practice-reminders';
import { Unsubscribes } from '../application/unsubscribes';

@ApiSchema({ name: 'MailPreferences' })
class PreferencesDto implements MailPreferences {
  @BooleanField() weeklyDigest!: boolean;
}

@ApiSchema({ name: 'PracticeReminders' })
class RemindersDto {
  @BooleanField({ description: 'A mail on the morning of each practice.' }) isOn!: boolean;
}

@ApiSchema({ name: 'WelcomeStatus' })
class WelcomeStatusDto {
  @ApiProperty() sent!: boolean;
}

@ApiTags('mail')
@Controller('api/mail')
export class MailController {
  constructor(
    private readonly digest: Digest,
    private readonly notifier: Notifier,
    private readonly reminders: PracticeReminders,
    private readonly unsubscribes: Unsubscribes,
  ) {}

  @Get('preferences')
  @Member()
  @Answers(PreferencesDto)
  preferences(@CurrentViewer() viewer: MemberViewer): Promise<PreferencesDto> {
    return this.digest.preferencesOf(viewer.id);
  }

  @Put('preferences')
  @Member()
  @Answers(PreferencesDto)
  choose(
    @CurrentViewer() viewer: MemberViewer,
    @Body() preferences: PreferencesDto,
  ): Promise<PreferencesDto> {
    return this.digest.choose(viewer.id, preferences);
  }

  @Get('practice-reminders')
  @Member()
  @Answers(RemindersDto)
  reminderChoice(@CurrentViewer() viewer: MemberViewer): Promise<RemindersDto> {
    return this.reminders.choiceOf(viewer.id);
  }

  @Put('practice-reminders')
  @Member()
  @Answers(RemindersDto)
  chooseReminders(
    @CurrentViewer() viewer: MemberViewer,
    @Body() { isOn }: RemindersDto,
  ): Promise<RemindersDto> {
    return this.reminders.choose(viewer.id, isOn);
  }

  /** A mail provider's one-click POST has no cookies, and its body says nothing we need. */
  @Post('unsubscribe')
  @Anonymous()
  @AnswersNothing()
  unsubscribe(@Query() { token }: TokenDto): Promise<void> {
    return this.unsubscribes.follow(token);
  }

  /**
   * Some mail programs and link scanners open this address with GET, so it only asks to confirm.
   */
  @Get('unsubscribe')
  @Anonymous()
  @Redirect()
  @ApiFoundResponse({ description: 'To the page that asks' })
  askToUnsubscribe(@Query() { token }: TokenDto): { url: string } {
    return { url: this.unsubscribes.pageFor(token) };
  }

  @Get('welcome')
  @Member()
  @Answers(WelcomeStatusDto)
  async welcome(@CurrentViewer() viewer: MemberViewer): Promise<WelcomeStatusDto> {
    return { sent: await this.notifier.hasWelcomed(viewer.id) };
  }
}
