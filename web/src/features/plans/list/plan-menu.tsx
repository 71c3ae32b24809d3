import { Copy, Ellipsis, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useMatch, useNavigate } from 'react-router-dom';
import { toast } from 'sonner';
import { Button } from '@/components/ui/button';
import {
  DropdownMenu,
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuTrigger,
} from '@/components/ui/dropdown-menu';
import { copyPlan, planPath } from '../api';
import { DeletePlanDialog } from './delete-plan-dialog';
import { useNewPlan } from './use-new-plan';

interface PlanMenuProps {
  plan: { id: string; title: string };
  /** Saves what is being edited, and says whether it could. */
  beforeCopy?: () => Promise<boolean>;
}

export function PlanMenu({ plan, beforeCopy }: PlanMenuProps): ReactNode {
  const navigate = useNavigate();
  const isOpen = useMatch(planPath(plan.id)) !== null;
  const [isDeleting, setDeleting] = useState(false);
  const copy = useNewPlan({
    original: plan.id,
    make: async () => {
      if ((await beforeCopy?.()) === false)
        throw new Error('Your latest changes are not saved yet.');
      return copyPlan(plan.id);
    },
    onMade: async ({ id, title }) => {
      toast.success('Plan copied', { description: title });
      if (isOpen) await navigate(planPath(id));
    },
  });
  return (
    <>
      <DropdownMenu modal={false}>
        <DropdownMenuTrigger asChild>
          <Button
            variant="ghost"
            size="icon"
            aria-label={`Copy or delete ${plan.title}`}
            className="relative"
          >
            <Ellipsis />
          </Button>
        </DropdownMenuTrigger>
        <DropdownMenuContent align="end">
          <DropdownMenuItem disabled={copy.isPending} onSelect={copy.start}>
            <Copy /> Make a copy
          </DropdownMenuItem>
          <DropdownMenuItem className="text-destructive" onSelect={() => setDeleting(true)}>
            <Trash2 /> Delete
          </DropdownMenuItem>
        </DropdownMenuContent>
      </DropdownMenu>
      {copy.dialog}
      {isDeleting && (
        <DeletePlanDialog
          plan={plan}
          onDeleted={async () => {
            toast.success('Plan deleted');
            if (isOpen) await navigate('/plans', { replace: true });
          }}
          onClose={() => setDeleting(false)}
        />
      )}
    </>
  );
}
