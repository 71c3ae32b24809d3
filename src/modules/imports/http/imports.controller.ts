import { Controller, Param, Post, Query, Req } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { isObject } from 'class-validator';
import type { Request } from 'express';
import type { CurrentUser } from '../../../kernel/current-user';
import { invalidField } from '../../../kernel/errors';
import { Audited } from '../../../platform/audit/audited';
import { FileReceiver, TakesFile } from '../../../platform/files/receive-file';
import { Admin, Caller } from '../../../platform/http/access';
import { Answers } from '../../../platform/http/answers';
import { BooleanField, ChoiceField, TextField, Tidy } from '../../../platform/http/fields';
import { IMPORT_KINDS, type ImportKind, type ImportReport } from '../importer';
import { Imports } from '../imports';
import { type ColumnMapping, IMPORT_FILE } from '../tables';
import { ImportReportDto } from './import-report.dto';

class KindDto {
  @ChoiceField(IMPORT_KINDS) kind!: ImportKind;
}

class ImportQueryDto {
  @Tidy((value) => (value === 'true' || value === 'false' ? value === 'true' : value))
  @BooleanField({ optional: true, description: 'Reports the same, and changes nothing.' })
  dryRun?: boolean;

  @TextField({
    optional: true,
    max: 10_000,
    description: 'A JSON object of column index to field name, or to null to ignore the column.',
  })
  mapping?: string;
}

function parseMapping(text: string): ColumnMapping {
  const refusal = invalidField('mapping', 'mapping must be a JSON object such as {"0": "title"}.');
  let mapping: unknown;
  try {
    mapping = JSON.parse(text);
  } catch {
    throw refusal;
  }
  if (
    !isObject(mapping) ||
    Object.values(mapping).some((it) => it !== null && typeof it !== 'string')
  )
    throw refusal;
  return mapping as ColumnMapping;
}

function summary(kind: string, { dryRun, created, updated }: ImportReport): string {
  return dryRun ? `${kind} (preview only)` : `${kind} (${created} created, ${updated} updated)`;
}

@ApiTags('imports')
@Controller('api/admin/imports')
export class ImportsController {
  constructor(
    private readonly imports: Imports,
    private readonly receiver: FileReceiver,
  ) {}

  @Post(':kind')
  @Admin()
  @Audited<unknown, ImportReport>('Ran import', ({ params, result }) =>
    summary(params.kind ?? '', result),
  )
  @TakesFile()
  @Answers(ImportReportDto)
  run(
    @Param() { kind }: KindDto,
    @Query() { dryRun = false, mapping }: ImportQueryDto,
    @Caller() admin: CurrentUser,
    @Req() request: Request,
  ): Promise<ImportReport> {
    const options = { dryRun, actorId: admin.id, mapping: mapping ? parseMapping(mapping) : {} };
    return this.receiver.receive(request, IMPORT_FILE, ({ path }) =>
      this.imports.run(kind, path, options),
    );
  }
}
