import type { ReactNode } from 'react';
import { useUser } from '@/api/session';
import { PlanList } from '@/features/plans/list/plan-list';
import { SignInPrompt } from '@/features/plans/sign-in-prompt';

export default function PlansRoute(): ReactNode {
  if (!useUser()) return <SignInPrompt />;
  return (
    <div className="page-width pt-6 sm:pt-10">
      <PlanList />
    </div>
  );
}
