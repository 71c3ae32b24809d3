import { Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { PassportModule } from '@nestjs/passport';
import { IdentityModule } from '../identity';
import { MembershipModule } from '../membership';
import { SettingsModule } from '../settings';
import { AccessTokenStrategy } from './access-token.strategy';
import { AccessGuard } from './access.guard';
import { Viewers } from './viewers';

@Module({
  imports: [PassportModule.register({}), IdentityModule, MembershipModule, SettingsModule],
  providers: [AccessTokenStrategy, Viewers, { provide: APP_GUARD, useClass: AccessGuard }],
  exports: [Viewers],
})
export class AccessModule {}
