import { Module } from '@nestjs/common';
import { CatalogModule } from '../catalog';
import { OwnIntros } from './own-intros';
import { Topics } from './topics';
import { TopicsController } from './topics.controller';

@Module({
  imports: [CatalogModule],
  controllers: [TopicsController],
  providers: [OwnIntros, Topics],
  exports: [Topics],
})
export class TopicsModule {}
