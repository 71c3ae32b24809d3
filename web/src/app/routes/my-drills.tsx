import type { ReactNode } from 'react';
import { MyDrillsPage } from '@/features/own-drills/my-drills-page';
import { DrillCardWithActions } from '../drills/drill-card-with-actions';

export default function MyDrillsRoute(): ReactNode {
  return <MyDrillsPage Card={DrillCardWithActions} />;
}
