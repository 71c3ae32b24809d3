import { Controller, Get } from '@nestjs/common';
import { ApiOkResponse, ApiTags, type OpenAPIObject } from '@nestjs/swagger';
import {
  type HealthCheckResult,
  HealthCheckService,
  HealthIndicatorService,
} from '@nestjs/terminus';
import { Database } from '../database/database';
import { Anonymous } from './access';
import { ApiDescription } from './openapi';

@ApiTags('status')
@Controller('api')
export class StatusController {
  constructor(
    private readonly checks: HealthCheckService,
    private readonly indicators: HealthIndicatorService,
    private readonly db: Database,
    private readonly description: ApiDescription,
  ) {}

  @Get('health')
  @Anonymous()
  @ApiOkResponse({ description: 'The site is ready and its database answers' })
  health(): Promise<HealthCheckResult> {
    const database = this.indicators.check('database');
    return this.checks.check([
      () =>
        this.db.query('select 1').then(
          () => database.up(),
          () => database.down(),
        ),
    ]);
  }

  @Get('openapi.json')
  @Anonymous()
  @ApiOkResponse({ description: 'This document' })
  openapi(): OpenAPIObject {
    return this.description.get();
  }
}
