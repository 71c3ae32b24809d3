import { Controller, Delete, Get } from '@nestjs/common';
import { ApiProperty, ApiSchema, ApiTags } from '@nestjs/swagger';
import type { MemberViewer } from '../../../kernel/viewer';
import { CurrentViewer, Member } from '../../../platform/http/access';
import { Answers, AnswersNothing, Nullable } from '../../../platform/http/answers';
import { UuidParam } from '../../../platform/http/uuid-param';
import { type Device, Devices, DEVICES_LISTED } from '../application/devices';

@ApiSchema({ name: 'SignedInDevice' })
class DeviceDto implements Device {
  @ApiProperty() id!: string;
  @Nullable(String) name!: string | null;
  @ApiProperty() signedInAt!: Date;
  @ApiProperty({ description: 'Up to 15 minutes behind.' }) lastUsedAt!: Date;
  @ApiProperty() isCurrent!: boolean;
}

@ApiSchema({ name: 'SignedInDevices' })
class DevicesDto {
  @ApiProperty({ type: [DeviceDto], maxItems: DEVICES_LISTED }) items!: DeviceDto[];
  @ApiProperty() total!: number;
}

@ApiTags('account')
@Controller('api/account/devices')
export class DevicesController {
  constructor(private readonly devices: Devices) {}

  @Get()
  @Member()
  @Answers(DevicesDto)
  list(@CurrentViewer() viewer: MemberViewer): Promise<DevicesDto> {
    return this.devices.of(viewer);
  }

  @Delete(':id')
  @Member()
  @AnswersNothing()
  signOut(@CurrentViewer() viewer: MemberViewer, @UuidParam('id') id: string): Promise<void> {
    return this.devices.signOut(viewer, id);
  }
}
