import { Controller, Param, Post, Query, Req } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { isObject } from 'class-validator';
import type { Request } from 'express';
import { invalidField } from '../../../kernel/errors';
import type { MemberViewer } from '../../../kernel/viewer';
import { Audited } from '../../../platform/audit/audited';
import { FileReceiver, TakesFile } from '../../../platform/files/receive-file';
import { Admin, CurrentViewer } from '../../../platform/http/access';
import { Answers } from '../../../platform/http/answers';
import { ChoiceField, FlagParameter, TextField } from '../../../platform/http/fields';
import {
  IMPORT_KINDS,
  type ImportKind,
  ROW_CHOICES,
  type RowChoice,
} from '../../../shared/input/import-terms';
import { WORD_FIELDS } from '../choices';
import type { ImportReport } from '../importer';
import { Imports } from '../imports';
import { type ColumnMapping, IMPORT_FILE } from '../tables';
import { ImportReportDto } from './import-report.dto';

const WORDS_EXAMPLE = '{"categories": {"silly stuff": "Fun"}, "phase": {"block 2": "practice"}}';

function RowList(what: string): PropertyDecorator {
  const description = `For drills: the numbers of the rows that ${what}, as in 4,7-9.`;
  return TextField({ optional: true, max: 10_000, description });
}

class KindDto {
  @ChoiceField(IMPORT_KINDS) kind!: ImportKind;
}

class ImportQueryDto {
  @FlagParameter({ description: 'Reports the same, and changes nothing.' })
  dryRun?: boolean;

  @TextField({
    optional: true,
    max: 10_000,
    description: 'A JSON object of column index to field name, or to null to ignore the column.',
  })
  mapping?: string;

  @TextField({
    optional: true,
    max: 10_000,
    description: `For drills: what the sheet's words mean, as in ${WORDS_EXAMPLE}.`,
  })
  words?: string;

  @RowList('update the drill that they match') update?: string;
  @RowList('become new drills') new?: string;
  @RowList('are left out') skip?: string;

  @ChoiceField(ROW_CHOICES, {
    optional: true,
    description: 'For drills: the choice for every other row that would change an existing drill.',
  })
  existing?: RowChoice;
}

function isTextOrNullByKey(value: unknown): boolean {
  return (
    isObject(value) && Object.values(value).every((it) => it === null || typeof it === 'string')
  );
}

function isWordChoices(value: unknown): boolean {
  return (
    isObject(value) &&
    Object.entries(value).every(
      ([field, words]) => WORD_FIELDS.some((it) => it === field) && isTextOrNullByKey(words),
    )
  );
}

function parseObject(
  field: string,
  text: string | undefined,
  fits: (value: unknown) => boolean,
  example: string,
): object {
  const refusal = invalidField(field, `${field} must be a JSON object such as ${example}.`);
  let value: unknown;
  try {
    value = JSON.parse(text || '{}');
  } catch {
    throw refusal;
  }
  if (!fits(value)) throw refusal;
  return value as object;
}

function summary(kind: string, { dryRun, created, updated, drills }: ImportReport): string {
  if (dryRun) return `${kind} (preview only)`;
  const unlocked = drills?.losses.unlocked ? `, ${drills.losses.unlocked} made free` : '';
  return `${kind} (${created} created, ${updated} updated${unlocked})`;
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
    @Query() { dryRun = false, mapping, words, ...rows }: ImportQueryDto,
    @CurrentViewer() admin: MemberViewer,
    @Req() request: Request,
  ): Promise<ImportReport> {
    const options = {
      dryRun,
      actorId: admin.id,
      mapping: parseObject(
        'mapping',
        mapping,
        isTextOrNullByKey,
        '{"0": "title"}',
      ) as ColumnMapping,
      choices: { ...rows, words: parseObject('words', words, isWordChoices, WORDS_EXAMPLE) },
    };
    return this.receiver.receive(request, IMPORT_FILE, ({ path }) =>
      this.imports.run(kind, path, options),
    );
  }
}
