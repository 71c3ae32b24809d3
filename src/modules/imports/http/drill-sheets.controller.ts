import { Controller, Get, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { Audited } from '../../../platform/audit/audited';
import { Admin } from '../../../platform/http/access';
import { AnswersCsv, sendCsv } from '../../../platform/http/send-csv';
import { DrillSheets } from '../drills/drill-sheets';

@ApiTags('imports')
@Controller('api/admin')
export class DrillSheetsController {
  constructor(private readonly sheets: DrillSheets) {}

  @Get('imports/drill-template.csv')
  @Admin()
  @AnswersCsv()
  template(@Res() response: Response): Promise<void> {
    return sendCsv(response, this.sheets.template());
  }

  @Get('exports/drills.csv')
  @Admin()
  @Audited('Exported drills')
  @AnswersCsv()
  export(@Res() response: Response): Promise<void> {
    return sendCsv(response, this.sheets.export());
  }
}
