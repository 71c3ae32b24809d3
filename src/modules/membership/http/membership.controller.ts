import { Body, Controller, Get, Post, Req } from '@nestjs/common';
import { ApiBody, ApiTags } from '@nestjs/swagger';
import type { Request } from 'express';
import type { MemberViewer } from '../../../kernel/viewer';
import { CurrentViewer, Member } from '../../../platform/http/access';
import { Answers } from '../../../platform/http/answers';
import { Throttled } from '../../../platform/http/throttling';
import { Billing } from '../application/billing';
import { Checkouts } from '../application/checkouts';
import { Memberships } from '../application/memberships';
import { UpgradeCauses } from '../application/upgrade-causes';
import { CheckoutDto, MembershipDto, RedirectDto } from './membership.dto';

// Throttled, so that one member can't use up the requests that Stripe allows the site.
const STRIPE_CALLS = 60;

@ApiTags('membership')
@Controller('api/membership')
export class MembershipController {
  constructor(
    private readonly memberships: Memberships,
    private readonly causes: UpgradeCauses,
    private readonly billing: Billing,
    private readonly checkouts: Checkouts,
  ) {}

  @Get()
  @Member()
  @Answers(MembershipDto)
  get(@CurrentViewer() viewer: MemberViewer): Promise<MembershipDto> {
    return this.memberships.of(viewer.id);
  }

  @Post('refresh')
  @Member()
  @Throttled(STRIPE_CALLS)
  @Answers(MembershipDto)
  refresh(@CurrentViewer() viewer: MemberViewer): Promise<MembershipDto> {
    return this.billing.refresh(viewer.id);
  }

  @Post('checkout')
  @Member()
  @Throttled(STRIPE_CALLS)
  @ApiBody({ type: CheckoutDto, required: false })
  @Answers(RedirectDto)
  async checkout(
    @CurrentViewer() viewer: MemberViewer,
    @Body() choice: CheckoutDto,
    @Req() request: Request,
  ): Promise<RedirectDto> {
    const interval = choice.interval ?? 'month';
    const url = await this.checkouts.urlFor(viewer.id, interval, request.get('Origin'));
    await this.causes.note(viewer, choice);
    return { url };
  }

  @Post('portal')
  @Member()
  @Throttled(STRIPE_CALLS)
  @Answers(RedirectDto)
  async portal(
    @CurrentViewer() viewer: MemberViewer,
    @Req() request: Request,
  ): Promise<RedirectDto> {
    return { url: await this.billing.portalUrl(viewer.id, request.get('Origin')) };
  }
}
