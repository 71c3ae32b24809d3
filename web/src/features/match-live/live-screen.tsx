import { Ellipsis, Undo2, type LucideIcon } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { matchMinutes } from '@shared/match/format';
import type { PositionId } from '@shared/match/positions';
import { Button } from '@/components/ui/button';
import { endMatch, noteMatchUnderWay } from '@/features/offline/match-under-way';
import { useDocumentTitle } from '@/features/offline/use-document-title';
import { singleTap } from '@/lib/single-tap';
import { Bench } from './bench';
import { BigButton } from './big-button';
import { ClockPanel } from './clock-panel';
import { LastStep } from './last-step';
import { Minutes } from './minutes';
import { NextUp } from './next-up';
import { Pitch } from './pitch';
import { ArrivalSheet } from './sheets/arrival-sheet';
import { MoreSheet } from './sheets/more-sheet';
import { PlanSheet } from './sheets/plan-sheet';
import { PlayerSheet } from './sheets/player-sheet';
import { ScoreSheet } from './sheets/score-sheet';
import { EmptyPlaceSheet } from './sheets/swap-choices';
import { UndoSheet } from './sheets/undo-sheet';
import { useLive, type Live, type LiveSource } from './use-live';
import { useSignals } from './use-signals';
import { Warnings } from './warnings';

type Open =
  | { sheet: 'arrival' | 'more' | 'plan' | 'score' | 'undo' }
  | { sheet: 'player'; playerId: string }
  | { sheet: 'place'; position: PositionId };

interface LiveScreenProps {
  source: LiveSource;
  /** Says where the taps are kept. It is behind More. */
  status: ReactNode;
  /** Comes above the pitch. */
  warning?: ReactNode;
}

/** Holds a new release back from kick-off to the final whistle. */
function useHoldRelease({ path, match, state: { phase } }: Live): void {
  const minutes = matchMinutes(match.format);
  useEffect(() => {
    if (phase === 'before' || phase === 'over') endMatch(path);
    else noteMatchUnderWay(path, minutes);
  }, [path, phase, minutes]);
}

/** The clock and the buttons never scroll away. On a wide screen they stand beside the pitch. */
export function LiveScreen({ source, status, warning }: LiveScreenProps): ReactNode {
  const live = useLive(source);
  const [open, setOpen] = useState<Open | null>(null);
  useDocumentTitle(live.title);
  useSignals(live);
  useHoldRelease(live);
  const show = (sheet: Exclude<Open['sheet'], 'player' | 'place'>): void => setOpen({ sheet });
  const showPlayer = (playerId: string): void => setOpen({ sheet: 'player', playerId });
  const sheet = { live, onClose: () => setOpen(null) };

  return (
    <div className="fixed inset-0 grid touch-manipulation grid-cols-1 grid-rows-[auto_minmax(0,1fr)_auto] bg-card sm:landscape:grid-cols-[minmax(0,1fr)_min(50%,28rem)] sm:landscape:grid-rows-[auto_minmax(0,1fr)] sm:landscape:*:col-start-2">
      <ClockPanel live={live} onScore={() => show('score')} />
      <main
        // It may scroll, so the keyboard must reach it.
        tabIndex={0}
        className="relative flex flex-col overflow-y-auto overscroll-contain sm:landscape:col-start-1! sm:landscape:row-span-2 sm:landscape:row-start-1"
      >
        {warning}
        <Warnings live={live} />
        {live.cue ? (
          <>
            <Pitch
              live={live}
              onPlayer={showPlayer}
              onEmptyPlace={(position) => setOpen({ sheet: 'place', position })}
            />
            <Bench live={live} onPlayer={showPlayer} onArrival={() => show('arrival')} />
          </>
        ) : (
          <div className="mx-auto w-full max-w-2xl p-4">
            <h2 className="mb-3 text-2xl">Minutes played</h2>
            <Minutes live={live} />
          </div>
        )}
      </main>
      <footer className="flex min-h-0 flex-col justify-between gap-2 border-t px-2 pt-2.5 pb-1.5 short:gap-1 short:pt-1.5 sm:landscape:border-l">
        {live.cue && <NextUp live={live} cue={live.cue} />}
        <div className="mt-auto flex flex-col gap-1">
          <div className="flex gap-2">
            <SideButton icon={Undo2} label="Undo" onClick={() => show('undo')} />
            <BigButton live={live} />
            <SideButton icon={Ellipsis} label="More" onClick={() => show('more')} />
          </div>
          <LastStep live={live} />
        </div>
      </footer>

      {open?.sheet === 'player' && <PlayerSheet {...sheet} playerId={open.playerId} />}
      {open?.sheet === 'place' && <EmptyPlaceSheet {...sheet} position={open.position} />}
      {open?.sheet === 'arrival' && <ArrivalSheet {...sheet} />}
      {open?.sheet === 'score' && <ScoreSheet {...sheet} />}
      {open?.sheet === 'undo' && <UndoSheet {...sheet} />}
      {open?.sheet === 'plan' && <PlanSheet {...sheet} />}
      {open?.sheet === 'more' && (
        <MoreSheet {...sheet} onOpen={show}>
          {status}
        </MoreSheet>
      )}
    </div>
  );
}

interface SideButtonProps {
  icon: LucideIcon;
  label: string;
  onClick: () => void;
}

function SideButton({ icon: Icon, label, onClick }: SideButtonProps): ReactNode {
  return (
    <Button
      variant="outline"
      aria-haspopup="dialog"
      className="w-14 flex-col gap-0 border-input p-0 text-sm [&_svg]:size-6"
      onClick={singleTap(onClick)}
    >
      <Icon /> {label}
    </Button>
  );
}
