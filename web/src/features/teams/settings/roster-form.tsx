import { useMutation } from '@tanstack/react-query';
import { Trash2, Undo2 } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { toast } from 'sonner';
import { playerLabels } from '@shared/season/player-labels';
import type { ListedPlayer } from '@shared/season/roster-text';
import { TEAM_LIMITS } from '@shared/season/team';
import { hasCode, type Schemas } from '@/api/client';
import { Notice } from '@/components/notice';
import { Button } from '@/components/ui/button';
import { Input } from '@/components/ui/input';
import { mayHaveSucceeded } from '@/features/plans/api';
import { NumberInput } from '@/features/plans/request/number-input';
import { countOf } from '@/lib/format';
import { reloadTeam, updateTeam, type Team } from '../api';
import { focusFirstError, playersError } from '../fields/errors';
import { NamesField } from '../fields/names-field';
import { Stepper } from '../fields/stepper';
import { editedRoster, NO_EDITS, type RosterEdits } from './roster-edits';

export function RosterForm({ team, onDone }: { team: Team; onDone: () => void }): ReactNode {
  const [edits, setEdits] = useState(NO_EDITS);
  const [isChecked, setChecked] = useState(false);
  // Sent again as it was, or children whom a save with a lost answer added would be added twice.
  const unanswered = useRef<Schemas['TeamUpdate']>(null);
  const players = editedRoster(team.players, edits);
  const labels = playerLabels(team.players);
  const error = playersError(players, players.length);
  const save = useMutation({
    mutationFn: () =>
      updateTeam(team.id, (unanswered.current ??= { players, version: team.version })),
    onSuccess: () => {
      toast.success('Players saved');
      onDone();
    },
    onError: async (failure) => {
      if (!mayHaveSucceeded(failure)) unanswered.current = null;
      if (hasCode(failure, 'edit_conflict')) await reloadTeam(team.id);
    },
  });

  function edit(change: Partial<RosterEdits>): void {
    unanswered.current = null;
    setEdits((last) => ({ ...last, ...change }));
  }
  const changePlayer = (id: string, change: Partial<ListedPlayer>): void =>
    edit({ changed: { ...edits.changed, [id]: { ...edits.changed[id], ...change } } });

  return (
    <form
      noValidate
      className="flex flex-col gap-4"
      onSubmit={(event) => {
        event.preventDefault();
        setChecked(true);
        if (error) focusFirstError(event.currentTarget);
        else if (!save.isPending) save.mutate();
      }}
    >
      <ul className="flex flex-col gap-1.5">
        {team.players.map((player, at) => {
          const { id, name, shirtNumber } = { ...player, ...edits.changed[player.id] };
          const label = labels.get(id);
          const isRemoved = edits.removed.includes(id);
          return (
            <li
              key={id}
              className="grid grid-cols-[minmax(0,1fr)_3.5rem_auto] items-center gap-1.5"
            >
              {isRemoved ? (
                <p className="col-span-2 truncate px-3 text-muted-foreground line-through">
                  {label}
                </p>
              ) : (
                <>
                  <Input
                    aria-label={`Name of player ${at + 1}`}
                    placeholder={`Player ${at + 1}`}
                    autoComplete="off"
                    autoCapitalize="words"
                    spellCheck={false}
                    maxLength={TEAM_LIMITS.playerName}
                    value={name}
                    onChange={({ target }) => changePlayer(id, { name: target.value })}
                  />
                  <NumberInput
                    aria-label={`Shirt number of ${label}`}
                    placeholder="No."
                    className="px-0 text-center"
                    limits={TEAM_LIMITS.shirtNumber}
                    value={shirtNumber}
                    onChange={(number) => changePlayer(id, { shirtNumber: number })}
                    onClear={() => changePlayer(id, { shirtNumber: null })}
                  />
                </>
              )}
              <Button
                variant="ghost"
                size="icon"
                aria-label={`${isRemoved ? 'Keep' : 'Remove'} ${label}`}
                className="-mr-2 text-muted-foreground"
                onClick={() =>
                  edit({
                    removed: isRemoved
                      ? edits.removed.filter((it) => it !== id)
                      : [...edits.removed, id],
                  })
                }
              >
                {isRemoved ? <Undo2 /> : <Trash2 />}
              </Button>
            </li>
          );
        })}
      </ul>
      <NamesField
        label="Add names"
        hint={`Type or paste a list.${team.players.some(({ name }) => !name) ? ' They fill the empty rows first.' : ''}`}
        error={isChecked ? error : undefined}
        value={edits.names}
        onChange={(names) => edit({ names })}
      />
      <Stepper
        label="Add players without a name"
        unit="player"
        limits={{ min: 0, max: TEAM_LIMITS.players.max }}
        value={edits.unnamed}
        onChange={(unnamed) => edit({ unnamed })}
      />
      {edits.removed.length > 0 && (
        <Notice tone="warning">
          Saving deletes {countOf(edits.removed.length, 'player')} for good, with their attendance.
        </Notice>
      )}
      {save.error && (
        <Notice tone="error">
          {hasCode(save.error, 'edit_conflict')
            ? 'The team has changed since you opened it. Your edits are kept: check the list, and save again.'
            : save.error.message}
        </Notice>
      )}
      <div className="flex gap-2">
        <Button type="submit" className="flex-1" busy={save.isPending}>
          {save.isPending ? 'Saving...' : `Save ${countOf(players.length, 'player')}`}
        </Button>
        <Button variant="outline" onClick={onDone}>
          Discard
        </Button>
      </div>
    </form>
  );
}
