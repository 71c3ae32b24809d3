import { ApiProperty, ApiPropertyOptional, ApiSchema } from '@nestjs/swagger';
import { type Tier, TIERS } from '../../../kernel/viewer';
import { Nullable } from '../../../platform/http/answers';
import { ChoiceField, TextField, TimeField } from '../../../platform/http/fields';
import { UPGRADE_CAUSES, type UpgradeCause } from '../../../shared/growth/upgrade-causes';
import type { Membership } from '../application/memberships';
import { type Interval, INTERVALS } from '../domain/billing-gateway';
import type { Dispute } from '../domain/dispute';
import { SOURCES } from '../domain/pro-access';
import { PAUSE_REASONS } from '../domain/subscription';

const tier = { type: String, enum: TIERS };

@ApiSchema({ name: 'FirstCharge' })
class FirstChargeDto {
  @ApiProperty({ description: "In the currency's minor unit, before tax." }) amount!: number;
  @ApiProperty() currency!: string;
}

@ApiSchema({ name: 'Trial' })
class TrialDto {
  @ApiProperty() endsAt!: Date;
  @ApiProperty({ description: 'False once it is canceled.' }) willBeCharged!: boolean;
  @Nullable(FirstChargeDto) firstCharge!: FirstChargeDto | null;
  @Nullable(String) interval!: string | null;
  @ApiProperty() mayAddTax!: boolean;
}

@ApiSchema({ name: 'Membership' })
export class MembershipDto implements Membership {
  @ApiProperty(tier) tier!: Tier;
  @Nullable(String) subscriptionTier!: string | null;
  @Nullable(Date, { description: 'When Pro renews or ends.' }) subscriptionEnd!: Date | null;
  @ApiProperty({ type: String, enum: SOURCES, nullable: true })
  source!: Membership['source'];
  @ApiProperty() renews!: boolean;
  @Nullable(String, { description: 'Usually month or year.' }) interval!: string | null;
  @ApiProperty() paymentFailed!: boolean;
  @ApiPropertyOptional({ type: Boolean, description: 'Present while a payment is on its way.' })
  paymentPending?: true;
  @ApiPropertyOptional({
    type: String,
    enum: PAUSE_REASONS,
    description: 'Present for a Free member whose subscription has not ended.',
  })
  pausedBecause?: Membership['pausedBecause'];
  @ApiProperty() canManageBilling!: boolean;
  @ApiPropertyOptional({
    description: 'Present for a Free member whose checkout would begin with a trial.',
  })
  trialDays?: number;
  @ApiPropertyOptional({ type: TrialDto, description: 'Present while a trial is running.' })
  trial?: TrialDto;
  @ApiPropertyOptional({
    type: Boolean,
    description: 'Present until a member who canceled has said why, or declined to.',
  })
  asksWhyCanceled?: true;
}

@ApiSchema({ name: 'CheckoutRequest' })
export class CheckoutDto {
  @ChoiceField(INTERVALS, { optional: true }) interval?: Interval;
  @ChoiceField(UPGRADE_CAUSES, { optional: true, description: 'What led the member here.' })
  cause?: UpgradeCause;
  @TextField({ optional: true, max: 300, description: 'The locked drill that they wanted.' })
  drillId?: string;
}

@ApiSchema({ name: 'Redirect' })
export class RedirectDto {
  @ApiProperty() url!: string;
}

@ApiSchema({ name: 'GiftRequest' })
export class GiftRequestDto {
  @TimeField({ optional: true, nullable: true, description: 'Without it, the gift has no end.' })
  endsAt?: Date | null;
}

@ApiSchema({ name: 'Gift' })
class GiftDto {
  @ApiProperty() givenAt!: Date;
  @Nullable(Date) endsAt!: Date | null;
}

@ApiSchema({ name: 'ImportedPeriod' })
class ImportedPeriodDto {
  @Nullable(String) tierName!: string | null;
  @ApiProperty() endsAt!: Date;
  @ApiProperty({ description: 'Ended by an admin.' }) withdrawn!: boolean;
}

@ApiSchema({ name: 'MembershipHistoryEntry' })
class HistoryEntryDto {
  @ApiProperty() at!: Date;
  @ApiProperty(tier) tier!: Tier;
  @ApiProperty() status!: string;
  @Nullable(String) realm!: string | null;
  @Nullable(Number, { description: "In the currency's minor unit." }) monthlyAmount!: number | null;
  @Nullable(String) currency!: string | null;
  @Nullable(String, { description: 'Of an imported period.' }) tierName!: string | null;
  @Nullable(Date) lapsesAt!: Date | null;
}

@ApiSchema({ name: 'SubscriptionOutline' })
class SubscriptionOutlineDto {
  @ApiProperty() id!: string;
  @ApiProperty() status!: string;
  @Nullable(Number) monthlyAmount!: number | null;
  @ApiProperty() currency!: string;
  @ApiProperty() startedAt!: Date;
  @ApiProperty() periodEnd!: Date;
}

@ApiSchema({ name: 'Dispute' })
class DisputeDto implements Dispute {
  @ApiProperty() id!: string;
  @ApiProperty({ description: "Stripe's own, such as needs_response, won or lost." })
  status!: string;
  @ApiProperty() reason!: string;
  @ApiProperty({ description: "In the currency's minor unit." }) amount!: number;
  @ApiProperty() currency!: string;
  @ApiProperty() openedAt!: Date;
  @Nullable(Date) answerBy!: Date | null;
}

@ApiSchema({ name: 'MembershipDetails' })
export class MembershipDetailsDto {
  @ApiProperty() membership!: MembershipDto;
  @Nullable(ImportedPeriodDto) imported!: ImportedPeriodDto | null;
  @Nullable(GiftDto) gift!: GiftDto | null;
  @ApiProperty({ type: [SubscriptionOutlineDto] }) subscriptions!: SubscriptionOutlineDto[];
  @ApiProperty() paysTwice!: boolean;
  @ApiProperty({ type: [DisputeDto] }) disputes!: DisputeDto[];
  @ApiProperty({ type: [HistoryEntryDto] }) history!: HistoryEntryDto[];
}

@ApiSchema({ name: 'TierChange' })
class TierChangeDto {
  @ApiProperty() userId!: string;
  @ApiProperty() email!: string;
  @ApiProperty(tier) from!: Tier;
  @ApiProperty(tier) to!: Tier;
}

@ApiSchema({ name: 'SyncReport' })
export class SyncReportDto {
  @ApiProperty() updated!: number;
  @ApiProperty() errors!: number;
  @ApiProperty({ type: [TierChangeDto] }) changes!: TierChangeDto[];
}
