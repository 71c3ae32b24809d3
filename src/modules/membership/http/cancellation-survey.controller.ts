import { Body, Controller, Get, Put, Query } from '@nestjs/common';
import { ApiProperty, ApiSchema, ApiTags } from '@nestjs/swagger';
import type { MemberViewer } from '../../../kernel/viewer';
import { Admin, CurrentViewer, Member } from '../../../platform/http/access';
import { Answers, Nullable } from '../../../platform/http/answers';
import { ChoiceField, IntegerParameter, TextField } from '../../../platform/http/fields';
import { LIMITS } from '../../../shared/input/limits';
import {
  CancellationSurvey,
  type MemberAnswer,
  type SurveyReport,
} from '../application/cancellation-survey';
import { answerOf, CANCELLATION_REASONS, type CancellationReason } from '../domain/cancellation';
import { MembershipDto } from './membership.dto';

const reason = { type: String, enum: CANCELLATION_REASONS };
const PAGE_SIZE = 10;

@ApiSchema({ name: 'CancellationReply', description: 'An empty one declines to answer.' })
class ReplyDto {
  @ChoiceField(CANCELLATION_REASONS, { optional: true }) reason?: CancellationReason;
  @TextField({ max: LIMITS.cancellationComment, optional: true }) comment?: string;
}

class PageQuery {
  @IntegerParameter({ min: 1, max: 100 }) limit?: number;
  @IntegerParameter({ min: 0, max: 1_000_000 }) offset?: number;
}

@ApiSchema({ name: 'CancellationCount' })
class CountDto {
  @ApiProperty(reason) reason!: CancellationReason;
  @ApiProperty() count!: number;
}

@ApiSchema({ name: 'CancellationAnswer' })
class AnswerDto implements MemberAnswer {
  @ApiProperty() userId!: string;
  @ApiProperty() email!: string;
  @ApiProperty() canceledAt!: Date;
  @ApiProperty({ description: 'Nothing had been paid yet.' }) inTrial!: boolean;
  @ApiProperty({ description: 'The member has taken the cancellation back.' }) isKept!: boolean;
  @ApiProperty(reason) reason!: CancellationReason;
  @Nullable(String) comment!: string | null;
}

@ApiSchema({ name: 'CancellationReport' })
class ReportDto implements SurveyReport {
  @ApiProperty({ description: 'Subscriptions that their members canceled.' }) canceled!: number;
  @ApiProperty({ description: 'Those with an answer.' }) total!: number;
  @ApiProperty({ type: [CountDto] }) reasons!: CountDto[];
  @ApiProperty({ type: [AnswerDto] }) items!: AnswerDto[];
}

@ApiTags('membership')
@Controller('api')
export class CancellationSurveyController {
  constructor(private readonly survey: CancellationSurvey) {}

  @Put('membership/cancellation-reason')
  @Member()
  @Answers(MembershipDto)
  reply(@CurrentViewer() viewer: MemberViewer, @Body() reply: ReplyDto): Promise<MembershipDto> {
    return this.survey.reply(viewer.id, answerOf(reply.reason, reply.comment));
  }

  @Get('admin/cancellations')
  @Admin()
  @Answers(ReportDto)
  report(@Query() { limit = PAGE_SIZE, offset = 0 }: PageQuery): Promise<ReportDto> {
    return this.survey.report(limit, offset);
  }
}
