import type { ReactNode } from 'react';
import { readRoster, sharedNames, withoutSurnames, writeRoster } from '@shared/season/roster-text';
import { TEAM_LIMITS } from '@shared/season/team';
import { Button } from '@/components/ui/button';
import { Field } from '@/components/ui/field';
import { GrowingTextarea } from '@/components/ui/textarea';

/** Room for a whole spreadsheet of forty children. */
const LONGEST_TEXT = 10_000;

interface NamesFieldProps {
  label: string;
  hint: ReactNode;
  /** False where the page shows the players itself. */
  listsPlayers?: boolean;
  error?: string;
  value: string;
  onChange: (text: string) => void;
}

/** A list of names as typed or pasted, above the children that were read from it. */
export function NamesField(props: NamesFieldProps): ReactNode {
  const { label, hint, listsPlayers = true, error, value, onChange } = props;
  const players = readRoster(value);
  const shared = sharedNames(players);
  const hasSurnames = players.some(({ name }) => / \p{L}{2}/u.test(name));
  return (
    <div className="flex flex-col gap-2">
      <Field label={label} hint={hint} error={error}>
        {(control) => (
          <GrowingTextarea
            {...control}
            autoComplete="off"
            autoCapitalize="words"
            autoCorrect="off"
            spellCheck={false}
            placeholder="Ava, Ben, Carlos #7..."
            maxLength={LONGEST_TEXT}
            className="max-h-52 min-h-20"
            value={value}
            onChange={({ target }) => onChange(target.value)}
          />
        )}
      </Field>
      {listsPlayers && players.length > 0 && (
        <ul aria-label="Players read from the list" className="flex flex-wrap gap-1.5">
          {players.slice(0, 2 * TEAM_LIMITS.players.max).map(({ name, shirtNumber }, at) => (
            <li
              key={at}
              className="max-w-full truncate rounded-full bg-accent px-3 py-1 text-sm font-semibold text-accent-foreground"
            >
              {name}
              {shirtNumber !== null && <span className="font-normal"> #{shirtNumber}</span>}
            </li>
          ))}
        </ul>
      )}
      {shared.length > 0 && (
        <p className="text-sm text-muted-foreground">
          More than one player is called {new Intl.ListFormat('en').format(shared)}. Each is kept.
          An initial or a shirt number tells them apart.
        </p>
      )}
      {hasSurnames && (
        <p className="flex items-center justify-between gap-3 text-sm text-muted-foreground">
          A first name or nickname is all that is needed.
          <Button
            variant="outline"
            size="sm"
            onClick={() => onChange(writeRoster(withoutSurnames(players)))}
          >
            Drop surnames
          </Button>
        </p>
      )}
    </div>
  );
}
