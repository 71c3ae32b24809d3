import { LogOut, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { toast } from 'sonner';
import { api, unwrap } from '@/api/client';
import { useUser } from '@/api/session';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { Button } from '@/components/ui/button';
import { forgetTeam, isHeadCoach, teamParams, type Team } from '../api';
import { ALL_TEAMS_PATH } from '../paths';

/** The head coach deletes the team, and an assistant leaves it. */
export function EndCard({ team }: { team: Team }): ReactNode {
  const navigate = useNavigate();
  const userId = useUser()?.id ?? '';
  const [isAsking, setAsking] = useState(false);
  const { id, name } = team;
  const deletes = isHeadCoach(team);
  const label = deletes ? 'Delete team' : 'Leave team';

  async function end(): Promise<void> {
    await unwrap(
      deletes
        ? api.DELETE('/api/teams/{id}', teamParams(id))
        : api.DELETE('/api/teams/{id}/assistants/{userId}', { params: { path: { id, userId } } }),
    );
    forgetTeam(id);
    toast.success(deletes ? `${name} was deleted` : `You have left ${name}`);
    await navigate(ALL_TEAMS_PATH, { replace: true });
  }

  return (
    <>
      <Button
        variant="ghost"
        className="self-center text-destructive"
        onClick={() => setAsking(true)}
      >
        {deletes ? <Trash2 /> : <LogOut />} {label}
      </Button>
      {isAsking && (
        <ConfirmDialog
          destructive
          title={`${deletes ? 'Delete' : 'Leave'} ${name}?`}
          description={
            deletes
              ? `Its players, seasons, plans, matches and attendance are deleted for good.${team.staff.length > 1 ? ' To let it go on without you, make an assistant head coach instead.' : ''}`
              : 'You need a new invitation to come back.'
          }
          confirmLabel={label}
          onConfirm={end}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
