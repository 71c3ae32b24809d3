import { Body, Controller, Get, Post } from '@nestjs/common';
import { ApiProperty, ApiSchema, ApiTags } from '@nestjs/swagger';
import { Audited } from '../../../platform/audit/audited';
import { Admin } from '../../../platform/http/access';
import { Answers, Nullable } from '../../../platform/http/answers';
import { TextField } from '../../../platform/http/fields';
import { OlderPrices, type OwnPrice } from '../application/older-prices';

@ApiSchema({ name: 'OwnPrice' })
class OwnPriceDto implements OwnPrice {
  @ApiProperty() id!: string;
  @Nullable(Number, { description: "In the currency's minor unit." }) amount!: number | null;
  @Nullable(String) currency!: string | null;
  @ApiProperty({ description: 'New checkouts use it.' }) configured!: boolean;
}

@ApiSchema({ name: 'OwnPrices' })
class OwnPricesDto {
  @ApiProperty({ type: [OwnPriceDto] }) items!: OwnPriceDto[];
}

@ApiSchema({ name: 'OlderPriceRequest' })
class OlderPriceDto {
  @TextField({ min: 1, max: 255 }) id!: string;
}

@ApiTags('membership')
@Controller('api/admin/prices')
export class PricesController {
  constructor(private readonly prices: OlderPrices) {}

  @Get()
  @Admin()
  @Answers(OwnPricesDto)
  async list(): Promise<OwnPricesDto> {
    return { items: await this.prices.list() };
  }

  @Post()
  @Admin()
  @Audited<OlderPriceDto>('Named an older price as Pro', ({ body }) => body.id)
  @Answers(OwnPricesDto)
  async name(@Body() { id }: OlderPriceDto): Promise<OwnPricesDto> {
    await this.prices.name(id);
    return this.list();
  }
}
