import { Body, Controller, Delete, Get, Param, Post, Put } from '@nestjs/common';
import { ApiSchema, ApiTags } from '@nestjs/swagger';
import type { CurrentUser } from '../../../kernel/current-user';
import { Caller, Member } from '../../../platform/http/access';
import { Answers, AnswersNothing } from '../../../platform/http/answers';
import { TextListField } from '../../../platform/http/fields';
import { LIMITS } from '../../../shared/limits';
import { Favorites } from '../application/favorites';
import { DrillListDto } from './drill.dto';

@ApiSchema({ name: 'DrillIds' })
class DrillIdsDto {
  @TextListField({ items: 1000, max: LIMITS.slug }) ids!: string[];
}

@ApiTags('favorites')
@Controller('api/favorites')
export class FavoritesController {
  constructor(private readonly favorites: Favorites) {}

  @Get()
  @Member()
  @Answers(DrillListDto)
  async drills(@Caller() caller: CurrentUser): Promise<DrillListDto> {
    return { items: await this.favorites.drills(caller) };
  }

  @Get('offline')
  @Member()
  @Answers(DrillListDto)
  async offline(@Caller() caller: CurrentUser): Promise<DrillListDto> {
    return { items: await this.favorites.wholeDrills(caller) };
  }

  @Get('ids')
  @Member()
  @Answers(DrillIdsDto)
  async ids(@Caller() caller: CurrentUser): Promise<DrillIdsDto> {
    return { ids: await this.favorites.ids(caller.id) };
  }

  @Post('merge')
  @Member()
  @Answers(DrillIdsDto)
  async merge(@Caller() caller: CurrentUser, @Body() { ids }: DrillIdsDto): Promise<DrillIdsDto> {
    return { ids: await this.favorites.merge(caller.id, ids) };
  }

  @Put(':id')
  @Member()
  @AnswersNothing()
  add(@Caller() caller: CurrentUser, @Param('id') id: string): Promise<void> {
    return this.favorites.add(caller, id);
  }

  @Delete(':id')
  @Member()
  @AnswersNothing()
  remove(@Caller() caller: CurrentUser, @Param('id') id: string): Promise<void> {
    return this.favorites.remove(caller, id);
  }
}
