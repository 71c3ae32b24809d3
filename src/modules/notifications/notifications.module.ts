import { join } from 'node:path';
import { MailerModule, MailerService } from '@nestjs-modules/mailer';
import { Module } from '@nestjs/common';
import { Clock } from '../../kernel/clock';
import { Config } from '../../platform/config/config';
import { LocalTools } from '../../platform/local-tools/local-tools';
import { Terminal } from '../../platform/logging/terminal';
import { CatalogModule } from '../catalog';
import { IdentityModule } from '../identity';
import { MembershipModule } from '../membership';
import { SettingsModule } from '../settings';
import { TeamsModule } from '../teams';
import { LocalMailbox } from './adapters/local-mailbox';
import { OrmLetters } from './adapters/orm-letters';
import { OrmMailLog } from './adapters/orm-mail-log';
import { MAILER_OPTIONS, SmtpTransport } from './adapters/smtp-transport';
import { SqlDigestSubscribers } from './adapters/sql-digest-subscribers';
import { SqlLetterQueue } from './adapters/sql-letter-queue';
import { SqlLetterRecipients } from './adapters/sql-letter-recipients';
import { SqlNewsSubscribers } from './adapters/sql-news-subscribers';
import { SqlPaceStore } from './adapters/sql-pace-store';
import { SqlReminderSubscribers } from './adapters/sql-reminder-subscribers';
import { SqlTemplateStore } from './adapters/sql-template-store';
import { Audiences } from './application/audiences';
import { Composer } from './application/composer';
import { Digest } from './application/digest';
import { AdminMail } from './application/admin-mail';
import { LetterComposer } from './application/letter-composer';
import { LetterProofs } from './application/letter-proofs';
import { LetterSender } from './application/letter-sender';
import { LetterStarter } from './application/letter-starter';
import { LetterTurns } from './application/letter-turns';
import { Letters } from './application/letters';
import { News } from './application/news';
import { Notifier } from './application/notifier';
import { Outbox } from './application/outbox';
import { PracticeReminders } from './application/practice-reminders';
import { Relevance } from './application/relevance';
import { TemplateEditor } from './application/template-editor';
import { Unsubscribes } from './application/unsubscribes';
import { DigestSubscribers } from './domain/digest';
import { TemplateStore } from './domain/editable-templates';
import { LetterStore } from './domain/letter';
import { PaceStore } from './domain/letter-pace';
import { LetterQueue } from './domain/letter-queue';
import { LetterRecipients } from './domain/letter-recipients';
import { MailLog } from './domain/mail';
import { MailTransport } from './domain/mail-transport';
import { NewsSubscribers } from './domain/news-subscribers';
import { ReminderSubscribers } from './domain/reminder-subscribers';
import { AdminMailController } from './http/admin-mail.controller';
import { LettersController } from './http/letters.controller';
import { MailController } from './http/mail.controller';
import { NewsController } from './http/news.controller';
import { TemplatesController } from './http/templates.controller';

async function chooseTransport(
  config: Config,
  mailer: MailerService,
  localTools: LocalTools,
  terminal: Terminal,
  clock: Clock,
): Promise<MailTransport> {
  if (config.smtp || !config.localMode) return new SmtpTransport(mailer, config);
  const mailbox = new LocalMailbox(join(config.dataDir, 'mailbox.json'), terminal, clock);
  await localTools.mount('mailbox', mailbox.router());
  return mailbox;
}

@Module({
  imports: [
    MailerModule.forRoot(MAILER_OPTIONS),
    CatalogModule,
    IdentityModule,
    MembershipModule,
    SettingsModule,
    TeamsModule,
  ],
  controllers: [
    MailController,
    AdminMailController,
    TemplatesController,
    LettersController,
    NewsController,
  ],
  providers: [
    Audiences,
    Composer,
    Digest,
    AdminMail,
    LetterComposer,
    LetterProofs,
    Letters,
    LetterSender,
    LetterStarter,
    LetterTurns,
    News,
    Notifier,
    Outbox,
    PracticeReminders,
    Relevance,
    TemplateEditor,
    Unsubscribes,
    {
      provide: MailTransport,
      inject: [Config, MailerService, LocalTools, Terminal, Clock],
      useFactory: chooseTransport,
    },
    { provide: MailLog, useClass: OrmMailLog },
    { provide: TemplateStore, useClass: SqlTemplateStore },
    { provide: DigestSubscribers, useClass: SqlDigestSubscribers },
    { provide: ReminderSubscribers, useClass: SqlReminderSubscribers },
    { provide: NewsSubscribers, useClass: SqlNewsSubscribers },
    { provide: LetterStore, useClass: OrmLetters },
    { provide: LetterQueue, useClass: SqlLetterQueue },
    { provide: LetterRecipients, useClass: SqlLetterRecipients },
    { provide: PaceStore, useClass: SqlPaceStore },
  ],
  exports: [Digest, AdminMail, News, PracticeReminders],
})
export class NotificationsModule {}
