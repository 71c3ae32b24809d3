import { Pencil, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Drill } from '@/api/drills';
import { useUser } from '@/api/session';
import { ButtonLink } from '@/components/button-link';
import { Button } from '@/components/ui/button';
import { editDrillPath } from '@/lib/own-drill-paths';
import { DeleteDialog } from './delete-dialog';
import { useDrafts } from './drafts';
import { inWords, lackingFacts } from './planner-needs';

/** What its coach can do on an own drill's page, and what the drill still lacks. */
export default function OwnDrillTools({ drill }: { drill: Drill }): ReactNode {
  const [isDeleting, setDeleting] = useState(false);
  const editPath = editDrillPath(drill.id);
  const hasDraft = useDrafts(useUser()?.id).some(({ path }) => path.startsWith(editPath));
  const lacking = lackingFacts(drill);
  const notes = [
    hasDraft && 'You have changes on this device that are not saved yet. Edit shows them.',
    !drill.hasPdf && 'Add a diagram or steps to get a printable card.',
    lacking.length > 0 && `To suggest it, the planner still needs: ${inWords(lacking)}.`,
  ].filter((note) => note !== false);
  return (
    <>
      <div className="flex gap-2 *:flex-1">
        {!drill.locked && (
          <ButtonLink to={editPath} variant="secondary">
            <Pencil /> Edit
          </ButtonLink>
        )}
        <Button variant="outline" aria-haspopup="dialog" onClick={() => setDeleting(true)}>
          <Trash2 /> Delete
        </Button>
      </div>
      {drill.locked ? (
        <p className="text-sm text-muted-foreground">
          This is a copy of a Pro drill. All of it is kept, and it opens whole with Pro.
        </p>
      ) : (
        notes.map((note) => (
          <p key={note} className="text-sm text-muted-foreground">
            {note}
          </p>
        ))
      )}
      {isDeleting && <DeleteDialog drill={drill} onClose={() => setDeleting(false)} />}
    </>
  );
}
