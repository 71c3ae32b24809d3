import { ArrowRightLeft, Ellipsis, UserMinus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { toast } from 'sonner';
import { api, unwrap, type Schemas } from '@/api/client';
import { useUser } from '@/api/session';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { Button } from '@/components/ui/button';
import {
  DropdownMenu,
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuTrigger,
} from '@/components/ui/dropdown-menu';
import { cacheTeam, isHeadCoach, reloadTeam, teamParams, type Team } from '../api';
import { Invitations } from './invitations';
import { Section } from './section';

type Coach = Schemas['Coach'];

export function CoachesCard({ team }: { team: Team }): ReactNode {
  const viewerId = useUser()?.id;
  const [asked, setAsked] = useState<{ to: 'remove' | 'hand-over'; coach: Coach } | null>(null);
  const close = (): void => setAsked(null);

  async function remove({ id: userId, name }: Coach): Promise<void> {
    const params = { path: { id: team.id, userId } };
    await unwrap(api.DELETE('/api/teams/{id}/assistants/{userId}', { params }));
    await reloadTeam(team.id);
    toast.success(`${name} was removed`);
  }

  async function handOver({ id: userId, name }: Coach): Promise<void> {
    const request = { ...teamParams(team.id), body: { userId } };
    cacheTeam(await unwrap(api.POST('/api/teams/{id}/hand-over', request)));
    toast.success(`${name} is now the head coach`);
  }

  return (
    <Section
      title="Coaches"
      text="Assistants see the season and the players, take attendance and run practices."
    >
      <ul className="flex flex-col gap-1">
        {team.staff.map((coach) => (
          <li key={coach.id} className="flex min-h-11 items-center gap-2.5">
            <span
              aria-hidden
              className="grid size-9 shrink-0 place-items-center rounded-full bg-pitch text-sm font-bold text-bib"
            >
              {Array.from(coach.name)[0]?.toUpperCase()}
            </span>
            <p className="min-w-0 flex-1 leading-tight">
              <span className="block font-medium wrap-anywhere">
                {coach.name} {coach.id === viewerId && '(you)'}
              </span>
              <span className="text-sm text-muted-foreground">
                {coach.role === 'assistant' ? 'Assistant' : 'Head coach'}
              </span>
            </p>
            {isHeadCoach(team) && coach.role === 'assistant' && (
              <DropdownMenu modal={false}>
                <DropdownMenuTrigger asChild>
                  <Button variant="ghost" size="icon" aria-label={`More for ${coach.name}`}>
                    <Ellipsis />
                  </Button>
                </DropdownMenuTrigger>
                <DropdownMenuContent align="end">
                  <DropdownMenuItem onSelect={() => setAsked({ to: 'hand-over', coach })}>
                    <ArrowRightLeft /> Make head coach
                  </DropdownMenuItem>
                  <DropdownMenuItem
                    className="text-destructive"
                    onSelect={() => setAsked({ to: 'remove', coach })}
                  >
                    <UserMinus /> Remove
                  </DropdownMenuItem>
                </DropdownMenuContent>
              </DropdownMenu>
            )}
          </li>
        ))}
      </ul>
      {isHeadCoach(team) && <Invitations team={team} />}
      {asked?.to === 'remove' && (
        <ConfirmDialog
          destructive
          title={`Remove ${asked.coach.name}?`}
          description="They can no longer open the team. Its copies on their phone are cleared when they next open the site online."
          confirmLabel="Remove"
          onConfirm={() => remove(asked.coach)}
          onClose={close}
        />
      )}
      {asked?.to === 'hand-over' && (
        <ConfirmDialog
          title={`Hand the team over to ${asked.coach.name}?`}
          description="You stay as an assistant, and only they can hand it back. The team then has Pro only if they have it."
          confirmLabel="Hand over"
          onConfirm={() => handOver(asked.coach)}
          onClose={close}
        />
      )}
    </Section>
  );
}
