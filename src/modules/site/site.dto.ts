import { ApiProperty, ApiSchema } from '@nestjs/swagger';
import { Nullable } from '../../platform/http/answers';
import { TopicMenuDto } from '../topics';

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
export class SiteDto {
  @ApiProperty() name!: string;
  @ApiProperty() headline!: string;
  @ApiProperty() description!: string;
  @ApiProperty({ type: [String] }) claims!: string[];
  @ApiProperty() aboutCoach!: string;
  @ApiProperty() coachName!: string;
  @Nullable(String) coachPhotoUrl!: string | null;
  @Nullable(String) logoUrl!: string | null;
  @Nullable(String) heroUrl!: string | null;
  @Nullable(String) contactEmail!: string | null;
  @ApiProperty() hasTerms!: boolean;
  @ApiProperty() hasPrivacy!: boolean;
  @Nullable(String) portalLoginUrl!: string | null;
  @ApiProperty() allowRegistration!: boolean;
  @Nullable(Number) freeDownloadLimit!: number | null;
  @Nullable(Number) proVideoPreviewSeconds!: number | null;
  @ApiProperty() topics!: TopicMenuDto;
  @ApiProperty() prices!: PricesDto;
  @ApiProperty({ description: 'The free trial that a new subscriber gets. 0 means none.' })
  trialDays!: number;
  @Nullable(LocalModeDto) localMode!: LocalModeDto | null;
}
