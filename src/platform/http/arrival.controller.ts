import { Controller, Get, Req } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { Request } from 'express';
import { Database } from '../database/database';
import { DATABASE_IDENTITY } from '../database/identity';
import { Anonymous } from './access';

export const ARRIVAL_PATH = '/api/health/arrival';

export interface Arrival {
  /** See `DATABASE_IDENTITY`. */
  database: string;
  /** How many addresses X-Forwarded-For held. */
  forwarded: number;
  /** How many of them, from the last, TRUST_PROXY let the server believe. */
  believed: number;
}

/** Tells `drillbook doctor` where its request to the public address arrived, and how. */
@ApiExcludeController()
@Controller()
export class ArrivalController {
  constructor(private readonly db: Database) {}

  @Get(ARRIVAL_PATH)
  @Anonymous()
  async arrival(@Req() request: Request): Promise<Arrival> {
    const { id } = await this.db.queryOne<{ id: string }>(DATABASE_IDENTITY);
    const forwarded = request.get('X-Forwarded-For')?.split(',').length ?? 0;
    return { database: id, forwarded, believed: request.ips.length };
  }
}
