import { Body, Controller, Delete, Get, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Admin } from '../../../platform/http/access';
import { Answers } from '../../../platform/http/answers';
import { UuidParam } from '../../../platform/http/uuid-param';
import { BillingSync } from '../application/billing-sync';
import { Memberships } from '../application/memberships';
import { GiftRequestDto, MembershipDetailsDto, SyncReportDto } from './membership.dto';

@ApiTags('membership')
@Controller('api/admin')
export class AdminMembershipController {
  constructor(
    private readonly memberships: Memberships,
    private readonly sync: BillingSync,
  ) {}

  @Post('subscriptions/sync')
  @Admin()
  @Answers(SyncReportDto)
  syncAll(): Promise<SyncReportDto> {
    return this.sync.syncAll();
  }

  @Get('users/:id/membership')
  @Admin()
  @Answers(MembershipDetailsDto)
  details(@UuidParam('id') id: string): Promise<MembershipDetailsDto> {
    return this.memberships.details(id);
  }

  @Put('users/:id/gift')
  @Admin()
  @Answers(MembershipDetailsDto)
  async give(
    @UuidParam('id') id: string,
    @Body() gift: GiftRequestDto,
  ): Promise<MembershipDetailsDto> {
    await this.memberships.give(id, gift.endsAt ?? null);
    return this.memberships.details(id);
  }

  @Delete('users/:id/gift')
  @Admin()
  @Answers(MembershipDetailsDto)
  async withdrawGift(@UuidParam('id') id: string): Promise<MembershipDetailsDto> {
    await this.memberships.withdrawGift(id);
    return this.memberships.details(id);
  }
}
