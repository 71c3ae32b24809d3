import { UserCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { cn } from '@/lib/cn';
import { useTurnout } from './use-turnout';

interface AttendanceButtonProps {
  className?: string;
  children?: ReactNode;
}

export function AttendanceButton({
  className,
  children = 'Tap who came',
}: AttendanceButtonProps): ReactNode {
  const turnout = useTurnout();
  if (!turnout) return null;
  return (
    <Button
      variant="outline"
      aria-haspopup="dialog"
      className={cn('min-h-12 border-input text-base', className)}
      onClick={turnout.openRollCall}
    >
      <UserCheck /> {children}
    </Button>
  );
}
