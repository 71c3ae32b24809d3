import { Body, Controller, Delete, Get, Post, Put, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { MemberViewer } from '../../../kernel/viewer';
import { type AuditDetails, Audited, AuditLine } from '../../../platform/audit/audited';
import { changesBetween } from '../../../platform/audit/changes-between';
import { Admin, CurrentViewer } from '../../../platform/http/access';
import { Answers, AnswersNothing } from '../../../platform/http/answers';
import { pageOfLog, PagingDto } from '../../../platform/http/paging';
import { UuidParam } from '../../../platform/http/uuid-param';
import { Once } from '../../../platform/writes/once';
import { countOf } from '../../../shared/format/count-of';
import { Audiences } from '../application/audiences';
import { LetterProofs } from '../application/letter-proofs';
import { Letters } from '../application/letters';
import {
  AudienceDto,
  AudienceQueryDto,
  draftOf,
  LetterDraftDto,
  LetterDto,
  LetterEditDto,
  LetterPageDto,
  LetterPreviewDto,
  LetterScheduleDto,
  LetterSendDto,
  LetterWordsDto,
  PaceDto,
  RateDto,
  RecipientPageDto,
  RecipientsQueryDto,
  wordsOf,
} from './letters.dto';

function AuditedLetter(action: string): MethodDecorator {
  return Audited<unknown, LetterDto>(action, ({ result }) => result.subject || undefined);
}

@ApiTags('letters')
@Controller('api/admin/letters')
export class LettersController {
  constructor(
    private readonly letters: Letters,
    private readonly proofs: LetterProofs,
    private readonly audiences: Audiences,
  ) {}

  @Get()
  @Admin()
  @Answers(LetterPageDto)
  list(@Query() query: PagingDto): Promise<LetterPageDto> {
    return pageOfLog(query, (limit, offset) => this.letters.page(limit, offset));
  }

  @Post()
  @Admin()
  @Once()
  @AuditedLetter('Made a draft letter')
  @Answers(LetterDto, 201)
  create(@Body() draft: LetterDraftDto): Promise<LetterDto> {
    return this.letters.create(draftOf(draft));
  }

  @Get('audience')
  @Admin()
  @Answers(AudienceDto)
  audience(@Query() { segment, ageMin, ageMax }: AudienceQueryDto): Promise<AudienceDto> {
    return this.audiences.count({ segment, ageMin: ageMin ?? null, ageMax: ageMax ?? null });
  }

  @Get('pace')
  @Admin()
  @Answers(PaceDto)
  async pace(): Promise<PaceDto> {
    const { perHour, pauseReason } = await this.letters.pace();
    return { perHour, pauseReason };
  }

  @Put('pace')
  @Admin()
  @Once()
  @Audited('Changed the rate of letters')
  @Answers(PaceDto)
  async setRate(@Body() { perHour }: RateDto, @AuditLine() line: AuditDetails): Promise<PaceDto> {
    const before = await this.letters.setRate(perHour);
    line.changes = changesBetween({ perHour: before.perHour }, { perHour });
    return { perHour, pauseReason: before.pauseReason };
  }

  @Post('preview')
  @Admin()
  @Answers(LetterPreviewDto)
  async preview(
    @CurrentViewer() viewer: MemberViewer,
    @Body() words: LetterWordsDto,
  ): Promise<LetterPreviewDto> {
    const { subject, html, text } = await this.proofs.preview(viewer.id, wordsOf(words));
    return { subject, html, text };
  }

  @Post('test')
  @Admin()
  @Once({ overNetwork: true })
  @Audited<LetterWordsDto>('Sent a test of a letter', ({ body }) => body.subject)
  @AnswersNothing()
  test(@CurrentViewer() viewer: MemberViewer, @Body() words: LetterWordsDto): Promise<void> {
    return this.proofs.sendTest(viewer.id, wordsOf(words));
  }

  @Get(':id')
  @Admin()
  @Answers(LetterDto)
  get(@UuidParam('id') id: string): Promise<LetterDto> {
    return this.letters.get(id);
  }

  /** Not audited, because the editor saves at every pause in typing. */
  @Put(':id')
  @Admin()
  @Answers(LetterDto)
  edit(@UuidParam('id') id: string, @Body() edit: LetterEditDto): Promise<LetterDto> {
    return this.letters.edit(id, draftOf(edit), edit.version);
  }

  @Delete(':id')
  @Admin()
  @Once()
  @Audited('Deleted a draft letter')
  @AnswersNothing()
  async delete(@UuidParam('id') id: string, @AuditLine() line: AuditDetails): Promise<void> {
    line.subject = (await this.letters.delete(id)).subject || undefined;
  }

  @Post(':id/send')
  @Admin()
  @Once()
  @Audited<unknown, LetterDto>(
    'Sent a letter',
    ({ result }) => `${result.subject} (to ${countOf(result.recipients, 'member')})`,
  )
  @Answers(LetterDto)
  send(@UuidParam('id') id: string, @Body() { version }: LetterSendDto): Promise<LetterDto> {
    return this.letters.send(id, version);
  }

  @Post(':id/schedule')
  @Admin()
  @Once()
  @AuditedLetter('Scheduled a letter')
  @Answers(LetterDto)
  schedule(
    @UuidParam('id') id: string,
    @Body() { version, sendAt }: LetterScheduleDto,
    @AuditLine() line: AuditDetails,
  ): Promise<LetterDto> {
    line.changes = [{ field: 'sendAt', from: '', to: sendAt.toISOString() }];
    return this.letters.schedule(id, version, sendAt);
  }

  @Post(':id/unschedule')
  @Admin()
  @Once()
  @AuditedLetter('Unscheduled a letter')
  @Answers(LetterDto)
  unschedule(@UuidParam('id') id: string): Promise<LetterDto> {
    return this.letters.unschedule(id);
  }

  @Post(':id/stop')
  @Admin()
  @Once()
  @AuditedLetter('Stopped a letter')
  @Answers(LetterDto)
  stop(@UuidParam('id') id: string): Promise<LetterDto> {
    return this.letters.stop(id);
  }

  @Post(':id/resume')
  @Admin()
  @Once()
  @AuditedLetter('Resumed a letter')
  @Answers(LetterDto)
  resume(@UuidParam('id') id: string): Promise<LetterDto> {
    return this.letters.resume(id);
  }

  @Get(':id/recipients')
  @Admin()
  @Answers(RecipientPageDto)
  recipients(
    @UuidParam('id') id: string,
    @Query() query: RecipientsQueryDto,
  ): Promise<RecipientPageDto> {
    return pageOfLog(query, (limit, offset) =>
      this.letters.recipientsOf(id, query.status, limit, offset),
    );
  }
}
