import { Controller, Delete, Get } from '@nestjs/common';
import { ApiProperty, ApiSchema, ApiTags } from '@nestjs/swagger';
import type { MemberViewer } from '../../../kernel/viewer';
import { CurrentViewer, Member } from '../../../platform/http/access';
import { Answers, AnswersNothing, Nullable } from '../../../platform/http/answers';
import { UuidParam } from '../../../platform/http/uuid-param';
import { type Device, SignIns } from '../application/sign-ins';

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
  @ApiProperty({ type: [DeviceDto] }) items!: DeviceDto[];
}

@ApiTags('account')
@Controller('api/account/devices')
export class DevicesController {
  constructor(private readonly signIns: SignIns) {}

  @Get()
  @Member()
  @Answers(DevicesDto)
  async list(@CurrentViewer() viewer: MemberViewer): Promise<DevicesDto> {
    return { items: await this.signIns.devicesOf(viewer) };
  }

  /** Does nothing for a sign-in that has ended, or is somebody else's. */
  @Delete(':id')
  @Member()
  @AnswersNothing()
  signOut(@CurrentViewer() viewer: MemberViewer, @UuidParam('id') id: string): Promise<void> {
    return this.signIns.end({ userId: viewer.id, sessionId: id });
  }
}
