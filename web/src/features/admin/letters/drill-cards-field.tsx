import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { ArrowUp, Plus, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { LETTER_LIMITS } from '@shared/letters/terms';
import { api, hasCode, unwrap } from '@/api/client';
import { drillQueries } from '@/api/drills';
import { SearchBox } from '@/components/search-box';
import { Thumbnail } from '@/components/thumbnail';
import { Button } from '@/components/ui/button';
import { Loaded, RowsSkeleton } from '../shared/loaded';

const SHOWN = 6;

interface DrillCardsFieldProps {
  ids: string[];
  onChange: (ids: string[]) => void;
}

interface ChosenDrillProps {
  id: string;
  onMoveUp?: () => void;
  onRemove: () => void;
}

function ChosenDrill({ id, onMoveUp, onRemove }: ChosenDrillProps): ReactNode {
  const { data: drill, error } = useQuery(drillQueries.one(id));
  const title = drill?.title ?? id;
  return (
    <li className="flex items-center gap-1 py-2">
      <Thumbnail src={drill?.thumbnail ?? ''} className="mr-2 w-16 shrink-0 rounded-md" />
      <span className="min-w-0 flex-1 font-semibold wrap-anywhere">
        {title}
        {(drill?.published === false || hasCode(error, 'not_found')) && (
          <span className="block text-sm font-normal text-warning">
            Not published, so it is left out.
          </span>
        )}
      </span>
      {onMoveUp && (
        <Button variant="ghost" size="icon" aria-label={`Move ${title} up`} onClick={onMoveUp}>
          <ArrowUp />
        </Button>
      )}
      <Button variant="ghost" size="icon" aria-label={`Remove ${title}`} onClick={onRemove}>
        <X />
      </Button>
    </li>
  );
}

function Matches({ q, ids, onChange }: DrillCardsFieldProps & { q: string }): ReactNode {
  const found = useQuery({
    queryKey: ['drills', 'for-letter', q],
    queryFn: () => unwrap(api.GET('/api/drills', { params: { query: { q, limit: 50 } } })),
    placeholderData: keepPreviousData,
  });
  return (
    <Loaded query={found} what="the drills" skeleton={<RowsSkeleton rows={2} />}>
      {({ items }) => {
        const offered = items.filter((it) => it.published && !it.own && !ids.includes(it.id));
        if (offered.length === 0)
          return <p className="text-sm text-muted-foreground">No other published drill matches.</p>;
        return (
          <ul aria-label="Matching drills">
            {offered.slice(0, SHOWN).map(({ id, title }) => (
              <li key={id}>
                <Button
                  variant="ghost"
                  aria-label={`Add ${title}`}
                  className="w-full justify-start text-left font-normal wrap-anywhere"
                  onClick={() => onChange([...ids, id])}
                >
                  <Plus className="text-primary" /> {title}
                </Button>
              </li>
            ))}
          </ul>
        );
      }}
    </Loaded>
  );
}

export function DrillCardsField({ ids, onChange }: DrillCardsFieldProps): ReactNode {
  const [q, setQ] = useState('');
  const without = (id: string): string[] => ids.filter((it) => it !== id);
  function add(chosen: string[]): void {
    onChange(chosen);
    setQ('');
  }
  return (
    <fieldset className="flex min-w-0 flex-col gap-2">
      <legend className="text-sm font-semibold">Drill cards</legend>
      <p className="mt-1 text-sm text-muted-foreground">
        They follow the text, and show only what a visitor can see of a drill.
      </p>
      {ids.length > 0 && (
        <ol className="divide-y">
          {ids.map((id, at) => (
            <ChosenDrill
              key={id}
              id={id}
              onMoveUp={at > 0 ? () => onChange(without(id).toSpliced(at - 1, 0, id)) : undefined}
              onRemove={() => onChange(without(id))}
            />
          ))}
        </ol>
      )}
      {ids.length < LETTER_LIMITS.drills ? (
        <>
          <SearchBox
            value={q}
            onSearch={setQ}
            field={{ 'aria-label': 'Find a drill to add', placeholder: 'Find a drill to add' }}
          />
          {q && <Matches q={q} ids={ids} onChange={add} />}
        </>
      ) : (
        <p className="text-sm">A letter can have {LETTER_LIMITS.drills} drill cards.</p>
      )}
    </fieldset>
  );
}
