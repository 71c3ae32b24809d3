import type { ReactNode } from 'react';
import { VisitorPage } from '@/features/match/visitor-page';

export default function MatchDayRoute(): ReactNode {
  return <VisitorPage />;
}
