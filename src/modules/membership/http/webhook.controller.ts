import { Controller, Post, Req } from '@nestjs/common';
import { ApiProperty, ApiSchema, ApiTags } from '@nestjs/swagger';
import type { Request } from 'express';
import { Anonymous } from '../../../platform/http/access';
import { Answers } from '../../../platform/http/answers';
import { BillingSync } from '../application/billing-sync';

@ApiSchema({ name: 'WebhookReceipt' })
class ReceiptDto {
  @ApiProperty() received!: boolean;
}

@ApiTags('membership')
@Controller('api/webhooks')
export class WebhookController {
  constructor(private readonly sync: BillingSync) {}

  @Post('stripe')
  @Anonymous()
  @Answers(ReceiptDto)
  async receive(@Req() request: Request): Promise<ReceiptDto> {
    const body = (request.body as Buffer | undefined) ?? Buffer.alloc(0);
    await this.sync.receiveWebhook(body, request.get('Stripe-Signature') ?? '');
    return { received: true };
  }
}
