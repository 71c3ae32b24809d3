import { Controller, Get, Param } from '@nestjs/common';
import { ApiProperty, ApiSchema, ApiTags } from '@nestjs/swagger';
import { AppError } from '../../kernel/errors';
import { Config } from '../../platform/config/config';
import { Anonymous } from '../../platform/http/access';
import { Answers, Nullable } from '../../platform/http/answers';
import { ChoiceField } from '../../platform/http/fields';
import { LocalTools } from '../../platform/local-tools/local-tools';
import { OWNER_PAGES, type OwnerPage } from '../../shared/pages';
import { Pricing } from '../membership';
import { Settings } from '../settings';

@ApiSchema({ name: 'Price' })
class PriceDto {
  @ApiProperty({ description: "In the currency's minor unit." }) amount!: number;
  @ApiProperty() currency!: string;
}

@ApiSchema({ name: 'Prices' })
class PricesDto {
  @ApiProperty() monthly!: PriceDto;
  @Nullable(PriceDto) yearly!: PriceDto | null;
}

@ApiSchema({ name: 'LocalMode' })
class LocalModeDto {
  @Nullable(String) mailboxUrl!: string | null;
  @Nullable(String) sandboxUrl!: string | null;
}

@ApiSchema({ name: 'Site' })
class SiteDto {
  @ApiProperty() name!: string;
  @ApiProperty() description!: string;
  @ApiProperty({ type: [String] }) claims!: string[];
  @ApiProperty() aboutCoach!: string;
  @Nullable(String) logoUrl!: string | null;
  @Nullable(String) heroUrl!: string | null;
  @ApiProperty() hasTerms!: boolean;
  @ApiProperty() hasPrivacy!: boolean;
  @Nullable(String) portalLoginUrl!: string | null;
  @ApiProperty() allowRegistration!: boolean;
  @Nullable(Number) freeDownloadLimit!: number | null;
  @ApiProperty() prices!: PricesDto;
  @Nullable(LocalModeDto) localMode!: LocalModeDto | null;
}

class OwnerPageParamDto {
  @ChoiceField(Object.keys(OWNER_PAGES)) name!: OwnerPage;
}

@ApiSchema({ name: 'OwnerPage' })
class OwnerPageDto {
  @ApiProperty() text!: string;
}

@ApiTags('site')
@Controller('api/site')
export class SiteController {
  constructor(
    private readonly settings: Settings,
    private readonly pricing: Pricing,
    private readonly localTools: LocalTools,
    private readonly config: Config,
  ) {}

  @Get()
  @Anonymous()
  @Answers(SiteDto)
  async get(): Promise<SiteDto> {
    const settings = await this.settings.get();
    return {
      name: settings.siteName,
      description: settings.siteDescription,
      claims: settings.marketingClaims,
      aboutCoach: settings.aboutCoach,
      logoUrl: settings.logoUrl,
      heroUrl: settings.heroUrl,
      hasTerms: settings.terms !== '',
      hasPrivacy: settings.privacy !== '',
      portalLoginUrl: settings.portalLoginUrl || null,
      allowRegistration: settings.allowRegistration,
      freeDownloadLimit: settings.freeDownloadLimit,
      prices: await this.pricing.current(),
      localMode: this.config.localMode
        ? {
            mailboxUrl: this.localTools.urlOf('mailbox'),
            sandboxUrl: this.localTools.urlOf('billing'),
          }
        : null,
    };
  }

  @Get('pages/:name')
  @Anonymous()
  @Answers(OwnerPageDto)
  async page(@Param() { name }: OwnerPageParamDto): Promise<OwnerPageDto> {
    const text = (await this.settings.get())[name];
    if (!text) throw new AppError('not_found', 'This page has not been written yet.');
    return { text };
  }
}
