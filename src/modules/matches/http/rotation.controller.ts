import { Body, Controller, Post } from '@nestjs/common';
import { ApiExtraModels, ApiResponse, ApiTags, getSchemaPath } from '@nestjs/swagger';
import { Public } from '../../../platform/http/access';
import { Answers } from '../../../platform/http/answers';
import { CostlyRoute } from '../../../platform/http/costly-route';
import { MemberTakesTurns } from '../../../platform/http/member-turns';
import { openRotation } from '../application/open-rotation';
import { NoRotationFitsDto, RotationDto, RotationRequestDto } from './rotation.dto';

/** Enough for a league's program to plan every team's Saturday at once. */
const REQUESTS = 2000;

@ApiTags('matches')
@ApiExtraModels(NoRotationFitsDto)
@MemberTakesTurns()
@Controller('api/matches')
export class RotationController {
  @Post('rotation')
  @Public()
  @CostlyRoute(REQUESTS)
  @Answers(RotationDto)
  @ApiResponse({
    status: 422,
    description: 'No rotation fits',
    content: { 'application/problem+json': { schema: { $ref: getSchemaPath(NoRotationFitsDto) } } },
  })
  rotation(@Body() request: RotationRequestDto): RotationDto {
    return openRotation(request);
  }
}
