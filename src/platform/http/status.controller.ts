import { Controller, Get } from '@nestjs/common';
import { ApiOkResponse, ApiTags, type OpenAPIObject } from '@nestjs/swagger';
import {
  type HealthCheckResult,
  HealthCheckService,
  HealthIndicatorService,
} from '@nestjs/terminus';
import { SECOND } from '../../kernel/clock';
import { Database } from '../database/database';
import { Anonymous } from './access';
import { ApiDescription } from './openapi';

const PATIENCE = 4 * SECOND;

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
      async () => ((await this.databaseAnswers()) ? database.up() : database.down()),
    ]);
  }

  @Get('openapi.json')
  @Anonymous()
  @ApiOkResponse({ description: 'This document' })
  openapi(): OpenAPIObject {
    return this.description.get();
  }

  private databaseAnswers(): Promise<boolean> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, PATIENCE, false);
      void this.db
        .query('select 1')
        .then(
          () => resolve(true),
          () => resolve(false),
        )
        .finally(() => clearTimeout(timer));
    });
  }
}
