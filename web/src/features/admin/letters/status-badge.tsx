import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import type { Letter } from './letter-api';

const BADGES = {
  draft: ['Draft', 'secondary'],
  scheduled: ['Scheduled', 'outline'],
  sending: ['Sending', 'own'],
  stopped: ['Stopped', 'warning'],
  sent: ['Finished', 'default'],
} as const;

export function StatusBadge({ status }: Pick<Letter, 'status'>): ReactNode {
  const [label, variant] = BADGES[status];
  return (
    <Badge variant={variant} className="shrink-0">
      {label}
    </Badge>
  );
}
