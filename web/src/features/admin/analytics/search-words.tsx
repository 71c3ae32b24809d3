import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { Pencil, Plus, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { toast } from 'sonner';
import { Button } from '@/components/ui/button';
import { reportFailure } from '../report-failure';
import { Loaded } from '../shared/loaded';
import { NothingYet } from '../shared/nothing-yet';
import { Panel } from '../shared/panel';
import { insightsQuery } from './queries';
import { Ranking } from './ranking';
import {
  refreshSearches,
  removeSynonym,
  saveSynonym,
  type Synonym,
  type SynonymInput,
  synonymsQuery,
} from './synonym-api';
import { drillCount, SynonymDialog } from './synonym-dialog';

/** The searches that failed, beside the synonyms with which the owner answers them. */
export function SearchWords(): ReactNode {
  const [insights, synonyms] = [useQuery(insightsQuery), useQuery(synonymsQuery)];
  const [editing, setEditing] = useState<SynonymInput | null>(null);
  const add = (words: string) => (): void => setEditing({ words, meaning: '' });
  return (
    <>
      <Panel
        title="Searches That Found Nothing"
        description="No drill had all of these words. Add a drill, or a synonym if you have it under another name. Counts only, tied to no person."
      >
        <Loaded query={insights} what="the searches">
          {({ missedSearches }) => (
            <Ranking
              label="Searches That Found Nothing"
              headings={['Search', 'Times', 'Add a synonym']}
              rows={missedSearches.map(({ query, count }) => ({
                name: query,
                count,
                action: (
                  <Button
                    variant="ghost"
                    size="sm"
                    aria-label={`Add a synonym for ${query}`}
                    onClick={add(query)}
                  >
                    <Plus /> Synonym
                  </Button>
                ),
              }))}
              empty="No search is waiting for an answer."
            />
          )}
        </Loaded>
      </Panel>
      <Panel
        title="Your Synonyms"
        description="Search already knows the game’s common American and British words. These are your additions."
        action={
          <Button variant="ghost" size="sm" aria-label="Add a synonym" onClick={add('')}>
            <Plus /> Add
          </Button>
        }
      >
        <Loaded query={synonyms} what="the synonyms">
          {(items) =>
            items.length === 0 ? (
              <NothingYet>
                None yet. Add one when coaches use a word that your drills don’t.
              </NothingYet>
            ) : (
              <ul aria-label="Your Synonyms" className="max-h-160 divide-y overflow-y-auto">
                {items.map((it) => (
                  <SynonymRow key={it.id} synonym={it} onEdit={() => setEditing(it)} />
                ))}
              </ul>
            )
          }
        </Loaded>
      </Panel>
      {editing && <SynonymDialog start={editing} onClose={() => setEditing(null)} />}
    </>
  );
}

function SynonymRow({ synonym, onEdit }: { synonym: Synonym; onEdit: () => void }): ReactNode {
  const { words, meaning, drills } = synonym;
  const queryClient = useQueryClient();
  const undo = (): void =>
    void saveSynonym(synonym).then(
      () => refreshSearches(queryClient),
      (error: unknown) => reportFailure('Failed to bring the synonym back', error),
    );
  const removing = useMutation({
    mutationFn: () => removeSynonym(synonym),
    onSuccess: async () => {
      await refreshSearches(queryClient);
      toast.success(`Removed “${words}”`, { action: { label: 'Undo', onClick: undo } });
    },
    onError: (error) => reportFailure('Failed to remove the synonym', error),
  });
  return (
    <li className="flex items-center py-2">
      <div className="min-w-0 flex-1 wrap-anywhere">
        <p className="font-medium">{words}</p>
        <p className="text-sm text-muted-foreground">
          Also searches for “{meaning}” ·{' '}
          <Link
            to={`/drills?${new URLSearchParams({ q: words }).toString()}`}
            className="whitespace-nowrap underline"
          >
            {drillCount(drills)}
          </Link>
        </p>
      </div>
      <Button variant="ghost" size="icon" aria-label={`Change ${words}`} onClick={onEdit}>
        <Pencil />
      </Button>
      <Button
        variant="ghost"
        size="icon"
        aria-label={`Remove ${words}`}
        busy={removing.isPending}
        onClick={() => removing.mutate()}
      >
        <Trash2 />
      </Button>
    </li>
  );
}
