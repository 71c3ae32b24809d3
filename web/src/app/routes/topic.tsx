import type { ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import { topicAt, topicPath } from '@shared/site/topics';
import NotFoundPage from '@/components/not-found-page';
import { DownloadsLeft } from '@/features/downloads/downloads-left';
import { TopicDrills } from '@/features/topics/topic-drills';
import { TopicOverview } from '@/features/topics/topic-overview';
import { DrillCardWithActions } from '../drills/drill-card-with-actions';
import { EditIntro } from '../drills/edit-intro';

export default function TopicRoute(): ReactNode {
  const { pathname, search } = useLocation();
  const topic = topicAt(pathname);
  if (!topic) return <NotFoundPage />;
  if (topicPath(topic) !== pathname) return <Navigate to={topicPath(topic) + search} replace />;
  return (
    <TopicOverview key={pathname} topic={topic} tools={<EditIntro topic={topic} />}>
      <TopicDrills topic={topic} Card={DrillCardWithActions} note={<DownloadsLeft />} />
    </TopicOverview>
  );
}
