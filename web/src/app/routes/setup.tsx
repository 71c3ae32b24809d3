import type { ReactNode } from 'react';
import { FirstAdminSetup } from '@/features/auth/first-admin-setup';
import { IncompleteLink } from '@/features/auth/incomplete-link';
import { useFragment } from '@/lib/use-fragment';

export default function SetupRoute(): ReactNode {
  const token = useFragment('token');
  return token ? <FirstAdminSetup token={token} /> : <IncompleteLink />;
}
