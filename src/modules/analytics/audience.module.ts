import { Global, Module } from '@nestjs/common';
import { MembershipModule } from '../membership';
import { AudienceReader } from '../notifications';
import { SqlAudienceReader } from './adapters/sql-audience-reader';

/** Global, because `notifications` needs this port and may not import the module that fills it. */
@Global()
@Module({
  imports: [MembershipModule],
  providers: [{ provide: AudienceReader, useClass: SqlAudienceReader }],
  exports: [AudienceReader],
})
export class AudienceModule {}
