import { ListPlus } from 'lucide-react';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import type { Drill } from '@/api/drills';
import { Button } from '@/components/ui/button';

const AddToPlanDialog = lazy(() => import('./add-to-plan-dialog'));

/** On a drill's page, this fragment opens the dialog, for a guest who comes back signed in. */
const RESUME = '#add-to-plan';

/** `compact` is for a card: an icon, like the heart. */
export function AddToPlanButton({
  drill,
  compact,
}: {
  drill: Drill;
  compact?: boolean;
}): ReactNode {
  const navigate = useNavigate();
  const { hash, pathname } = useLocation();
  const isResumed = !compact && hash === RESUME;
  const [isOpen, setOpen] = useState(false);
  if (!drill.published) return null;
  return (
    <>
      <Button
        variant={compact ? 'ghost' : 'outline'}
        className={compact ? 'rounded-full [&_svg]:size-5' : undefined}
        size={compact ? 'icon' : 'default'}
        title={compact ? 'Add to plan' : undefined}
        aria-label={compact ? `Add to plan: ${drill.title}` : undefined}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <ListPlus /> {!compact && 'Add to plan'}
      </Button>
      <Suspense>
        {(isOpen || isResumed) && (
          <AddToPlanDialog
            drill={drill}
            resumeAt={RESUME}
            onClose={() => {
              setOpen(false);
              if (isResumed) void navigate(pathname, { replace: true, preventScrollReset: true });
            }}
          />
        )}
      </Suspense>
    </>
  );
}
