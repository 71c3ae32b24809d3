import { Body, Controller, Get, Put } from '@nestjs/common';
import { ApiProperty, ApiSchema, ApiTags } from '@nestjs/swagger';
import type { MemberViewer } from '../../../kernel/viewer';
import { CurrentViewer, Member } from '../../../platform/http/access';
import { Answers, Nullable } from '../../../platform/http/answers';
import { BooleanField } from '../../../platform/http/fields';
import { News, type NewsChoice } from '../application/news';

@ApiSchema({ name: 'NewsSwitch' })
class NewsSwitchDto {
  @BooleanField({ description: "Consent to the owner's letters." }) isOn!: boolean;
}

@ApiSchema({ name: 'NewsChoice' })
class NewsChoiceDto implements NewsChoice {
  @ApiProperty() isOn!: boolean;
  @Nullable(Date) agreedAt!: Date | null;
}

@ApiTags('mail')
@Controller('api/mail/news')
export class NewsController {
  constructor(private readonly news: News) {}

  @Get()
  @Member()
  @Answers(NewsChoiceDto)
  choice(@CurrentViewer() viewer: MemberViewer): Promise<NewsChoiceDto> {
    return this.news.choiceOf(viewer.id);
  }

  @Put()
  @Member()
  @Answers(NewsChoiceDto)
  choose(
    @CurrentViewer() viewer: MemberViewer,
    @Body() { isOn }: NewsSwitchDto,
  ): Promise<NewsChoiceDto> {
    return this.news.choose(viewer.id, isOn);
  }
}
