import { CloudRain, Ellipsis, History, Pencil, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { Button } from '@/components/ui/button';
import {
  DropdownMenu,
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuTrigger,
} from '@/components/ui/dropdown-menu';
import { ON_TURF } from './columns';
import type { TeamMatch } from './data/use-team-match';
import { deleteMatch } from './data/writes';
import { MatchDialog } from './match-dialog';
import { matchesPath, matchPath } from './paths';

interface MatchMenuProps {
  found: TeamMatch;
  onCancel: () => void;
}

export function MatchMenu({ found: { match, fixtures }, onCancel }: MatchMenuProps): ReactNode {
  const navigate = useNavigate();
  const [dialog, setDialog] = useState<'change' | 'delete' | null>(null);
  const close = (): void => setDialog(null);
  const { team } = fixtures;
  const isComing = match.result.status === 'coming';
  const canCancel = isComing && !match.isCancelled;
  const canDelete = team.role === 'head-coach';
  return (
    <>
      <Button {...ON_TURF} onClick={() => setDialog('change')}>
        <Pencil /> Change
      </Button>
      {(!isComing || canCancel || canDelete) && (
        <DropdownMenu modal={false}>
          <DropdownMenuTrigger asChild>
            <Button {...ON_TURF} size="icon" aria-label="More for this match">
              <Ellipsis />
            </Button>
          </DropdownMenuTrigger>
          <DropdownMenuContent align="start">
            {!isComing && (
              <DropdownMenuItem asChild>
                <Link to={matchPath(team.id, match.id, 'live')}>
                  <History /> Correct what happened
                </Link>
              </DropdownMenuItem>
            )}
            {canCancel && (
              <DropdownMenuItem onSelect={onCancel}>
                <CloudRain /> Cancel match
              </DropdownMenuItem>
            )}
            {canDelete && (
              <DropdownMenuItem className="text-destructive" onSelect={() => setDialog('delete')}>
                <Trash2 /> Delete match
              </DropdownMenuItem>
            )}
          </DropdownMenuContent>
        </DropdownMenu>
      )}
      {dialog === 'change' && <MatchDialog fixtures={fixtures} match={match} onClose={close} />}
      {dialog === 'delete' && (
        <ConfirmDialog
          destructive
          title="Delete this match?"
          description={`It is deleted for good${isComing ? ', with its line-up' : ', and its minutes no longer count for the season'}.`}
          confirmLabel="Delete match"
          busyLabel="Deleting..."
          onConfirm={async () => {
            await deleteMatch(team.id, match.id);
            await navigate(matchesPath(team.id), { replace: true });
          }}
          onClose={close}
        />
      )}
    </>
  );
}
