import type { ReactNode } from 'react';
import { IncompleteLink } from '@/features/auth/incomplete-link';
import { VerifyEmail } from '@/features/auth/verify-email';
import { useFragment } from '@/lib/use-fragment';

export default function VerifyEmailRoute(): ReactNode {
  const token = useFragment('token');
  return token ? <VerifyEmail key={token} token={token} /> : <IncompleteLink />;
}
