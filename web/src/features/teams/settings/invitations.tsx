import { useMutation } from '@tanstack/react-query';
import { UserPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { toast } from 'sonner';
import { TEAM_LIMITS } from '@shared/season/team';
import { api, unwrap } from '@/api/client';
import { FormDialog } from '@/components/form-dialog';
import { Notice } from '@/components/notice';
import { ShareLink } from '@/components/share-link';
import { Button } from '@/components/ui/button';
import { formatAge, formatDate } from '@/lib/format';
import { reloadTeam, teamParams, type Team } from '../api';
import { UpgradeButton } from '../team-limit';

/** The head coach's open invitations, and the way to make another. */
export function Invitations({ team }: { team: Team }): ReactNode {
  const reload = (): Promise<void> => reloadTeam(team.id);
  const invite = useMutation({
    mutationFn: () => unwrap(api.POST('/api/teams/{id}/invitations', teamParams(team.id))),
    onSuccess: () => void reload(),
  });
  const withdraw = useMutation({
    mutationFn: (invitationId: string) =>
      unwrap(
        api.DELETE('/api/teams/{id}/invitations/{invitationId}', {
          params: { path: { id: team.id, invitationId } },
        }),
      ),
    onSuccess: () => void toast.success('That link no longer works'),
    onError: ({ message }) => void toast.error('Could not withdraw it', { description: message }),
    onSettled: reload,
  });
  const { assistants } = TEAM_LIMITS;
  return (
    <>
      {team.invitations.length > 0 && (
        <ul aria-label="Open invitations" className="flex flex-col gap-1 border-t pt-2">
          {team.invitations.map(({ id, createdAt, expiresAt }) => (
            <li key={id} className="flex items-center justify-between gap-2 text-sm">
              <p>
                <span className="block font-medium">Invitation made {formatAge(createdAt)}</span>
                <span className="text-muted-foreground">Open until {formatDate(expiresAt)}</span>
              </p>
              <Button
                variant="ghost"
                size="sm"
                className="text-destructive"
                busy={withdraw.isPending}
                onClick={() => withdraw.mutate(id)}
              >
                Withdraw
              </Button>
            </li>
          ))}
        </ul>
      )}
      {invite.error && <Notice tone="error">{invite.error.message}</Notice>}
      {!team.isPro ? (
        <Notice>
          <p>With Pro you can invite {assistants} assistants, who pay nothing.</p>
          <UpgradeButton cause="assistants" className="mt-2" />
        </Notice>
      ) : team.staff.length > assistants ? (
        <p className="text-sm text-muted-foreground">
          A team can have {assistants} assistants. Remove one to invite another.
        </p>
      ) : (
        <Button variant="secondary" busy={invite.isPending} onClick={() => invite.mutate()}>
          <UserPlus /> Invite an assistant
        </Button>
      )}
      {invite.data && (
        <FormDialog
          title="Invite an assistant"
          description={`Send this link to one person. It works once, until ${formatDate(invite.data.expiresAt)}, and is shown only now.`}
          onClose={invite.reset}
        >
          <ShareLink url={invite.data.url} title={`Help coach ${team.name}`} />
        </FormDialog>
      )}
    </>
  );
}
