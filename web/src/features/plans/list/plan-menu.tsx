import { useMutation } from '@tanstack/react-query';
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
import { planPath, type Plan } from '../api';
import { Autosave } from '../editor/autosave';
import { DeletePlanDialog } from './delete-plan-dialog';
import { useNewPlan } from './use-new-plan';

interface PlanMenuProps {
  plan: Pick<Plan, 'id' | 'title'> & Partial<Pick<Plan, 'team'>>;
}

/** A team's practice is cancelled in its season, and can't be deleted here. */
export function PlanMenu({ plan }: PlanMenuProps): ReactNode {
  const navigate = useNavigate();
  const isOpen = useMatch(planPath(plan.id)) !== null;
  const [isDeleting, setDeleting] = useState(false);
  const copy = useNewPlan(async ({ id, title }) => {
    toast.success('Plan copied', { description: title });
    if (isOpen) await navigate(planPath(id));
  });
  const saveAndCopy = useMutation({
    mutationFn: async () => {
      if (!(await Autosave.save(plan.id)))
        throw new Error('Your latest changes are not saved yet.');
      copy.start({ copyOf: plan.id });
    },
    onError: ({ message }) => toast.error('Could not copy the plan', { description: message }),
  });
  return (
    <>
      <DropdownMenu modal={false}>
        <DropdownMenuTrigger asChild>
          <Button
            variant="ghost"
            size="icon"
            aria-label={`${plan.team ? 'Copy' : 'Copy or delete'} ${plan.title}`}
            className="relative"
          >
            <Ellipsis />
          </Button>
        </DropdownMenuTrigger>
        <DropdownMenuContent align="end">
          <DropdownMenuItem
            disabled={saveAndCopy.isPending || copy.isPending}
            onSelect={() => saveAndCopy.mutate()}
          >
            <Copy /> {plan.team ? 'Copy to my plans' : 'Make a copy'}
          </DropdownMenuItem>
          {!plan.team && (
            <DropdownMenuItem className="text-destructive" onSelect={() => setDeleting(true)}>
              <Trash2 /> Delete
            </DropdownMenuItem>
          )}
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
