import { Body, Controller, Get, Header, Post, Res } from '@nestjs/common';
import { ApiOkResponse, ApiSchema, ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import type { MemberViewer } from '../../kernel/viewer';
import { attachment } from '../../platform/files/attachment';
import { CurrentViewer, Member } from '../../platform/http/access';
import { AnswersNothing } from '../../platform/http/answers';
import { ObjectListField, PasswordField, UuidField } from '../../platform/http/fields';
import { sendPieces } from '../../platform/http/send-pieces';
import { Throttled } from '../../platform/http/throttling';
import { TEAM_LIMITS } from '../../shared/season/team';
import { Passwords, SignInCookies } from '../identity';
import type { HandOver } from '../teams';
import { Accounts } from './accounts';
import { exportText } from './export-text';

@ApiSchema({ name: 'TeamHandOver' })
class TeamHandOverDto implements HandOver {
  @UuidField() teamId!: string;
  @UuidField({ description: 'The assistant who becomes head coach.' }) userId!: string;
}

@ApiSchema({ name: 'DeleteAccount' })
class DeleteAccountDto {
  @PasswordField('current') password!: string;

  @ObjectListField(TeamHandOverDto, {
    optional: true,
    items: TEAM_LIMITS.proTeams,
    description: 'A team that the member heads is deleted with them, unless it is listed here.',
  })
  handOvers?: TeamHandOverDto[];
}

@ApiTags('account')
@Controller('api/account')
export class AccountController {
  constructor(
    private readonly accounts: Accounts,
    private readonly passwords: Passwords,
    private readonly cookies: SignInCookies,
  ) {}

  @Get('export')
  @Member()
  @Header('Content-Type', 'application/json; charset=utf-8')
  @Header('Content-Disposition', attachment('my-data.json'))
  @Header('Cache-Control', 'no-store')
  @ApiOkResponse({ description: 'Everything that the site keeps about the member, as a JSON file' })
  async export(@CurrentViewer() viewer: MemberViewer, @Res() response: Response): Promise<void> {
    await sendPieces(response, exportText(await this.accounts.export(viewer.id)));
  }

  @Post('delete')
  @Member()
  @Throttled()
  @AnswersNothing()
  async delete(
    @CurrentViewer() viewer: MemberViewer,
    @Body() { password, handOvers }: DeleteAccountDto,
    @Res({ passthrough: true }) response: Response,
  ): Promise<void> {
    const confirmed = await this.passwords.confirm(viewer.id, password);
    await this.accounts.delete(viewer.id, confirmed, handOvers);
    this.cookies.clear(response);
  }
}
