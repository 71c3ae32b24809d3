import { Body, Controller, Delete, Get, Param, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { type AuditDetails, Audited, AuditLine } from '../../platform/audit/audited';
import { changesBetween } from '../../platform/audit/changes-between';
import { Admin, Anonymous } from '../../platform/http/access';
import { Answers } from '../../platform/http/answers';
import { Once } from '../../platform/writes/once';
import { topicOf, Topics } from './topics';
import { TopicDto, TopicIntroDto, TopicListDto } from './topics.dto';

@ApiTags('topics')
@Controller('api')
export class TopicsController {
  constructor(private readonly topics: Topics) {}

  @Get('topics/:id')
  @Anonymous()
  @Answers(TopicDto)
  view(@Param('id') id: string): Promise<TopicDto> {
    return this.topics.view(topicOf(id));
  }

  @Get('admin/topics')
  @Admin()
  @Answers(TopicListDto)
  async list(): Promise<TopicListDto> {
    return { items: await this.topics.list() };
  }

  @Put('admin/topics/:id/intro')
  @Admin()
  @Once()
  @Audited('Edited the introduction of')
  @Answers(TopicDto)
  save(
    @Param('id') id: string,
    @Body() { intro }: TopicIntroDto,
    @AuditLine() line: AuditDetails,
  ): Promise<TopicDto> {
    return this.setIntro(id, intro, line);
  }

  @Delete('admin/topics/:id/intro')
  @Admin()
  @Once()
  @Audited('Reset the introduction of')
  @Answers(TopicDto)
  reset(@Param('id') id: string, @AuditLine() line: AuditDetails): Promise<TopicDto> {
    return this.setIntro(id, null, line);
  }

  private async setIntro(id: string, intro: string | null, line: AuditDetails): Promise<TopicDto> {
    const topic = topicOf(id);
    const before = await this.topics.view(topic);
    await this.topics.setIntro(topic, intro);
    const after = await this.topics.view(topic);
    line.subject = after.heading;
    line.changes = changesBetween({ introduction: before.intro }, { introduction: after.intro });
    return after;
  }
}
