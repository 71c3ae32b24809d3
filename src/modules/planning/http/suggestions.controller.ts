import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { ApiExtraModels, ApiResponse, ApiTags, getSchemaPath } from '@nestjs/swagger';
import type { Viewer } from '../../../kernel/viewer';
import { CurrentViewer, Public } from '../../../platform/http/access';
import { Answers } from '../../../platform/http/answers';
import { CostlyRoute } from '../../../platform/http/costly-route';
import { PROBLEMS, problemsAt } from '../../../shared/planning/problems';
import { DrillListDto } from '../../catalog';
import { Suggestions } from '../application/suggestions';
import { PracticeRequestDto, ProblemQueryDto, SwapRequestDto } from './plan-input.dto';
import { NoPlanFitsDto, SuggestionDto, TeamProblemListDto } from './plan.dto';

/** Enough for thirty coaches on a club's network to try twenty practices each. */
const REQUESTS = 600;

@ApiTags('plans')
@ApiExtraModels(NoPlanFitsDto)
@Controller('api/plans')
export class SuggestionsController {
  constructor(private readonly suggestions: Suggestions) {}

  @Post('suggest')
  @Public()
  @CostlyRoute(REQUESTS)
  @Answers(SuggestionDto)
  @ApiResponse({
    status: 422,
    description: 'No practice fits',
    content: { 'application/problem+json': { schema: { $ref: getSchemaPath(NoPlanFitsDto) } } },
  })
  suggest(
    @Body() request: PracticeRequestDto,
    @CurrentViewer() viewer: Viewer,
  ): Promise<SuggestionDto> {
    return this.suggestions.suggest(request, viewer);
  }

  @Get('problems')
  @Public()
  @Answers(TeamProblemListDto)
  problems(@Query() { age }: ProblemQueryDto): TeamProblemListDto {
    const problems = age === undefined ? PROBLEMS : problemsAt(age);
    return {
      items: problems.map(({ id, title, aim, lookFor, say }) => ({ id, title, aim, lookFor, say })),
    };
  }

  @Post('swaps')
  @Public()
  @CostlyRoute(REQUESTS)
  @Answers(DrillListDto)
  async swaps(
    @Body() request: SwapRequestDto,
    @CurrentViewer() viewer: Viewer,
  ): Promise<DrillListDto> {
    return { items: await this.suggestions.swaps(request, viewer) };
  }
}
