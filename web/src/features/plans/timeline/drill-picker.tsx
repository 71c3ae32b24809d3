import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { SearchX } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { PHASE_NAMES, PHASES, type Phase } from '@shared/drills/terms';
import { LIMITS } from '@shared/input/limits';
import { describeMisfit } from '@shared/planning/fit';
import type { Wish } from '@shared/planning/terms';
import { api, unwrap, type Schemas } from '@/api/client';
import type { Drill } from '@/api/drills';
import { EmptyState } from '@/components/empty-state';
import { LoadError } from '@/components/load-error';
import {
  Dialog,
  DialogContent,
  DialogDescription,
  DialogHeader,
  DialogTitle,
} from '@/components/ui/dialog';
import { Input } from '@/components/ui/input';
import { Skeleton } from '@/components/ui/skeleton';
import { useDebounced } from '@/lib/use-debounced';
import { describeSquad } from '../format';
import { useLatestOwnDrills } from '../own-drills';
import { Chips } from '../request/chips';
import type { Block } from './block';
import { DrillOption } from './drill-option';

const [FITTING, OWN] = ['Drills that fit', 'My drills'];

interface DrillPickerProps {
  squad: Wish;
  /** The block whose drill is to be swapped. Without one, a drill is being added. */
  replacing?: Block;
  taken: string[];
  onPick: (drill: Drill) => void;
  onClose: () => void;
}

/** Says so when the drills are not just what was typed. */
function noteOn({ isNearest, correctedQuery }: Schemas['DrillPage']): string | null {
  if (isNearest) return 'No drill matches all of that. These are the nearest.';
  return correctedQuery && `Showing results for “${correctedQuery}”.`;
}

export default function DrillPicker({
  squad,
  replacing,
  taken,
  onPick,
  onClose,
}: DrillPickerProps): ReactNode {
  const [phase, setPhase] = useState<Phase | null>(replacing ? replacing.phase : 'practice');
  const [typed, setTyped] = useState('');
  const [isOwnOnly, setOwnOnly] = useState(false);
  const own = useLatestOwnDrills();
  const header = useRef<HTMLDivElement>(null);
  const q = useDebounced(typed.trim(), 250);
  const { age, players, category, problem, equipment, space } = squad;
  const body = {
    age,
    players,
    category,
    problem,
    equipment,
    space,
    phase,
    taken,
    drillId: replacing?.drillId,
  };
  const query = useQuery({
    queryKey: ['drills', 'for-a-plan', q || body],
    queryFn: async () => {
      const page = q ? await unwrap(api.GET('/api/drills', { params: { query: { q } } })) : null;
      const { items } = page ?? (await unwrap(api.POST('/api/plans/swaps', { body })));
      return {
        drills: items.filter(({ published, own }) => published || own),
        hasMore: Boolean(page?.nextCursor),
        note: page && noteOn(page),
      };
    },
    placeholderData: keepPreviousData,
  });
  const misfit = (drill: Drill): string | null => describeMisfit(drill, squad);
  const drawback = (drill: Drill): number => (drill.locked ? 2 : 0) + (misfit(drill) ? 1 : 0);
  const showsOwn = isOwnOnly && !q;
  const drills = (showsOwn ? own.drills : query.data?.drills)?.toSorted(
    (a, b) => drawback(a) - drawback(b),
  );

  return (
    <Dialog open onOpenChange={onClose}>
      <DialogContent className="top-3 max-w-xl translate-y-0 sm:top-[8dvh] sm:max-h-[84dvh] gap-3 p-3 *:shrink-0 sm:p-5">
        {/* It takes the first focus, so that a phone's keyboard doesn't cover the list. */}
        <DialogHeader
          ref={header}
          tabIndex={0}
          className="mr-12 gap-0.5 rounded-lg pr-0 pl-1 max-sm:pt-1"
        >
          <DialogTitle>{replacing ? `Swap ${replacing.title}` : 'Add a drill'}</DialogTitle>
          <DialogDescription aria-live="polite" className="text-sm">
            {q
              ? (query.data?.note ??
                `From the whole library${own.count > 0 ? ' and your drills' : ''}.`)
              : showsOwn
                ? 'Your own drills. Those that fit come first.'
                : `These fit ${describeSquad(squad)}.`}
          </DialogDescription>
        </DialogHeader>
        <Input
          type="search"
          enterKeyHint="search"
          aria-label="Search all drills"
          placeholder="Search all drills"
          maxLength={LIMITS.search}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
          onKeyDown={({ key, nativeEvent }) => {
            // The results are already there, under a phone's keyboard.
            if (key === 'Enter' && !nativeEvent.isComposing) header.current?.focus();
          }}
        />
        {!q && own.count > 0 && (
          <Chips
            legend="Choose from"
            options={[FITTING, OWN]}
            value={isOwnOnly ? OWN : FITTING}
            onChange={(name) => setOwnOnly(name === OWN)}
            className="grid-cols-2 text-sm"
          />
        )}
        {!replacing && !q && !showsOwn && phase && (
          <Chips
            legend="Part of the practice"
            options={PHASES.map((it) => PHASE_NAMES[it])}
            value={PHASE_NAMES[phase]}
            onChange={(name) => setPhase(PHASES.find((it) => PHASE_NAMES[it] === name) ?? phase)}
            className="grid-cols-4 text-sm"
          />
        )}
        {query.isError && !showsOwn ? (
          <LoadError what="the drills" query={query} />
        ) : !drills ? (
          [0, 1, 2].map((at) => <Skeleton key={at} className="h-24" />)
        ) : drills.length === 0 ? (
          <EmptyState
            icon={SearchX}
            title={q ? 'No drill matches.' : 'No other drill fits here.'}
            text={q ? 'Try another word.' : 'Search to choose from the whole library.'}
          />
        ) : (
          <ul aria-label="Drills" aria-busy={query.isPlaceholderData}>
            {drills.map((drill) => (
              <li key={drill.id}>
                <DrillOption
                  drill={drill}
                  warning={misfit(drill)}
                  isTaken={taken.includes(drill.id)}
                  onPick={() => {
                    onPick(drill);
                    onClose();
                  }}
                />
              </li>
            ))}
          </ul>
        )}
        {showsOwn && own.count > own.drills.length && (
          <p className="text-center text-sm text-muted-foreground">
            These are your latest. Search to find the others.
          </p>
        )}
        {query.data?.hasMore && (
          <p className="text-center text-sm text-muted-foreground">
            More drills match. Add a word to find the one you want.
          </p>
        )}
      </DialogContent>
    </Dialog>
  );
}
