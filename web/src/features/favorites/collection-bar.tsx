import { useMutation } from '@tanstack/react-query';
import { Pencil, Plus, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { toast } from 'sonner';
import { useHasProAccess, useMembership } from '@/api/membership';
import { ButtonLink } from '@/components/button-link';
import { FormDialog } from '@/components/form-dialog';
import {
  AlertDialog,
  AlertDialogAction,
  AlertDialogCancel,
  AlertDialogContent,
  AlertDialogDescription,
  AlertDialogFooter,
  AlertDialogTitle,
  AlertDialogTrigger,
} from '@/components/ui/alert-dialog';
import { Button } from '@/components/ui/button';
import { checkoutPath } from '@/lib/checkout-path';
import { CollectionNameForm } from './collection-name-form';
import {
  createCollection,
  deleteCollection,
  renameCollection,
  type Collection,
} from './collections';
import { reloadFavorites } from './queries';

interface CollectionBarProps {
  collections: Collection[];
  selected: Collection | undefined;
  favoriteCount: number;
}

export function CollectionBar({
  collections,
  selected,
  favoriteCount,
}: CollectionBarProps): ReactNode {
  const canEdit = useHasProAccess();
  const isFree = useMembership()?.tier === 'free' && !canEdit;
  const [dialog, setDialog] = useState<'new' | 'rename' | null>(null);
  const close = (): void => setDialog(null);
  return (
    <div className="mb-6 flex flex-col gap-3">
      {(canEdit || collections.length > 0) && (
        <nav aria-label="Collections" className="flex flex-wrap gap-2">
          <Chip to="/saved" name="All favorites" count={favoriteCount} current={!selected} />
          {collections.map(({ id, name, drillIds }) => (
            <Chip
              key={id}
              to={`/saved?collection=${id}`}
              name={name}
              count={drillIds.length}
              current={id === selected?.id}
            />
          ))}
          {canEdit && (
            <Button variant="ghost" size="sm" onClick={() => setDialog('new')}>
              <Plus /> New collection
            </Button>
          )}
        </nav>
      )}
      {isFree && (
        <p className="text-muted-foreground">
          {collections.length > 0
            ? 'Your collections are still here to read. To add to them, '
            : 'To sort your favorites into collections, '}
          <Link to={checkoutPath('collections')} className="link">
            go Pro
          </Link>
          .
        </p>
      )}
      {selected && (
        <div className="flex items-center gap-x-1 border-t pt-3">
          <h2 className="mr-auto min-w-0 text-2xl">{selected.name}</h2>
          {canEdit && (
            <Button variant="ghost" size="sm" onClick={() => setDialog('rename')}>
              <Pencil /> <span className="max-sm:sr-only">Rename</span>
            </Button>
          )}
          <DeleteCollection collection={selected} />
        </div>
      )}
      {dialog === 'new' && (
        <FormDialog
          title="New collection"
          description="Group drills by team, topic or practice."
          onClose={close}
        >
          <CollectionNameForm
            label="Name"
            action="Create collection"
            save={createCollection}
            onSaved={close}
          />
        </FormDialog>
      )}
      {dialog === 'rename' && selected && (
        <FormDialog
          title="Rename collection"
          description="Its drills stay as they are."
          onClose={close}
        >
          <CollectionNameForm
            label="Name"
            action="Save name"
            name={selected.name}
            save={(name) => renameCollection(selected.id, name)}
            onSaved={close}
          />
        </FormDialog>
      )}
    </div>
  );
}

interface ChipProps {
  to: string;
  name: string;
  count: number;
  current: boolean;
}

function Chip({ to, name, count, current }: ChipProps): ReactNode {
  return (
    <ButtonLink
      to={to}
      preventScrollReset
      size="sm"
      variant={current ? 'default' : 'outline'}
      aria-current={current ? 'page' : undefined}
      className="max-w-full rounded-full px-4"
    >
      <span className="truncate">{name}</span> <span className="font-normal">{count}</span>
    </ButtonLink>
  );
}

function DeleteCollection({ collection }: { collection: Collection }): ReactNode {
  const remove = useMutation({
    mutationFn: deleteCollection,
    onSuccess: () => toast.success('Collection deleted'),
    onError: (error) =>
      toast.error('Could not delete the collection', { description: error.message }),
    onSettled: reloadFavorites,
  });
  return (
    <AlertDialog>
      <AlertDialogTrigger asChild>
        <Button variant="ghost" size="sm">
          <Trash2 /> <span className="max-sm:sr-only">Delete collection</span>
        </Button>
      </AlertDialogTrigger>
      <AlertDialogContent>
        <AlertDialogTitle>Delete {collection.name}?</AlertDialogTitle>
        <AlertDialogDescription>Its drills stay in your favorites.</AlertDialogDescription>
        <AlertDialogFooter>
          <AlertDialogCancel>Cancel</AlertDialogCancel>
          <AlertDialogAction variant="destructive" onClick={() => remove.mutate(collection.id)}>
            Delete
          </AlertDialogAction>
        </AlertDialogFooter>
      </AlertDialogContent>
    </AlertDialog>
  );
}
