import { Body, Controller, Delete, Get, Put } from '@nestjs/common';
import { ApiProperty, ApiSchema, ApiTags } from '@nestjs/swagger';
import { type AuditDetails, Audited, AuditLine } from '../../../platform/audit/audited';
import { Admin } from '../../../platform/http/access';
import { Answers, AnswersNothing } from '../../../platform/http/answers';
import { TextField } from '../../../platform/http/fields';
import { UuidParam } from '../../../platform/http/uuid-param';
import { Once } from '../../../platform/writes/once';
import { LIMITS } from '../../../shared/input/limits';
import { type CountedSynonym, Synonyms } from '../application/synonyms';
import type { Synonym } from '../domain/search/phrase-book';

@ApiSchema({ name: 'SynonymInput' })
class SynonymInputDto implements Synonym {
  @TextField({ min: 1, max: LIMITS.synonym, description: 'What coaches type.' }) words!: string;
  @TextField({ min: 1, max: LIMITS.synonym, description: 'A search that finds what they want.' })
  meaning!: string;
}

@ApiSchema({ name: 'Synonym' })
class SynonymDto implements CountedSynonym {
  @ApiProperty() id!: string;
  @ApiProperty({ description: 'Without filters and the filler round them.' }) words!: string;
  @ApiProperty() meaning!: string;
  @ApiProperty({ description: 'How many published drills the words find now.' }) drills!: number;
}

@ApiSchema({ name: 'Synonyms' })
class SynonymsDto {
  @ApiProperty({ type: [SynonymDto] }) items!: SynonymDto[];
}

function describe({ words, meaning }: Synonym): string {
  return `"${words}" finds "${meaning}"`;
}

@ApiTags('drills')
@Controller('api/admin/synonyms')
export class SynonymsController {
  constructor(private readonly synonyms: Synonyms) {}

  @Get()
  @Admin()
  @Answers(SynonymsDto)
  async list(): Promise<SynonymsDto> {
    return { items: await this.synonyms.list() };
  }

  @Put()
  @Admin()
  @Audited<unknown, SynonymDto>('Saved synonym', ({ result }) => describe(result))
  @Answers(SynonymDto)
  save(@Body() synonym: SynonymInputDto): Promise<SynonymDto> {
    return this.synonyms.save(synonym);
  }

  @Delete(':id')
  @Admin()
  @Once()
  @Audited('Removed synonym')
  @AnswersNothing()
  async remove(@UuidParam('id') id: string, @AuditLine() line: AuditDetails): Promise<void> {
    line.subject = describe(await this.synonyms.remove(id));
  }
}
