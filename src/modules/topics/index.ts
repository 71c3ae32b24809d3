export { Topics, type TopicView } from './topics';
export { TopicMenuDto } from './topics.dto';
export { TopicsModule } from './topics.module';
