import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useNavigate } from 'react-router-dom';
import { newId } from '@shared/match/events';
import { MATCH_LIMITS, type MatchDetails } from '@shared/match/match';
import { addDays, weekdayOf, whenIn, type When } from '@shared/season/dates';
import { Form, Submit, TextField } from '@/components/form';
import { FormDialog } from '@/components/form-dialog';
import { DATE_RANGE, isDate } from '@/features/teams/fields/errors';
import { Fold } from '@/features/teams/fields/fold';
import type { KnownMatch, TeamFixtures } from './data/fixtures';
import { saveMatch } from './data/writes';
import { FormatFields } from './format-fields';
import { matchPath } from './paths';
import { describeFormat } from './words';

type Values = Pick<MatchDetails, 'date' | 'time' | 'opponent'>;

interface MatchDialogProps {
  fixtures: TeamFixtures;
  /** Null adds one. */
  match: KnownMatch | null;
  /** For a coach who enters a whole schedule. Without it, the new match is opened. */
  staysOnPage?: boolean;
  onClose: () => void;
}

const SATURDAY = 6;

/** A week after the latest match, or else the coming Saturday. */
function likelyStart({ team, matches }: TeamFixtures): When {
  const { date: today } = whenIn(team.timeZone, new Date());
  const last = matches.at(-1);
  if (last && last.date >= today) return { date: addDays(last.date, 7), time: last.time };
  const weekday = last ? weekdayOf(last.date) : SATURDAY;
  return {
    date: addDays(today, (weekday - weekdayOf(today) + 7) % 7),
    time: last?.time ?? '10:00',
  };
}

export function MatchDialog({
  fixtures,
  match,
  staysOnPage,
  onClose,
}: MatchDialogProps): ReactNode {
  const navigate = useNavigate();
  // As the dialog opened, so that only what the coach changes here is sent.
  const [first] = useState(
    () =>
      match ?? {
        ...likelyStart(fixtures),
        id: newId(),
        opponent: '',
        format: fixtures.format,
        isCancelled: false,
      },
  );
  const { id, date, time, opponent, isCancelled } = first;
  const form = useForm<Values>({ defaultValues: { date, time, opponent } });
  const [format, setFormat] = useState(first.format);
  const teamId = fixtures.team.id;

  async function save(values: Values): Promise<void> {
    const details = { ...values, opponent: values.opponent.trim(), format, isCancelled };
    const changed = Object.entries(details).filter(
      ([field, value]) => !match || value !== first[field as keyof MatchDetails],
    );
    if (changed.length > 0)
      await saveMatch(teamId, { ...details, id }, Object.fromEntries(changed));
    if (!match && !staysOnPage) await navigate(matchPath(teamId, id));
    onClose();
  }

  return (
    <FormDialog
      title={match ? 'Change the match' : 'Add a match'}
      description={fixtures.team.name}
      onClose={onClose}
    >
      <Form form={form} onSubmit={save}>
        <TextField
          name="opponent"
          label="Opponent"
          placeholder="Optional"
          autoComplete="off"
          autoCapitalize="words"
          maxLength={MATCH_LIMITS.opponent}
          rules={{}}
        />
        <div className="grid items-start gap-3 min-[23rem]:grid-cols-2">
          <TextField
            name="date"
            label="Date"
            type="date"
            {...DATE_RANGE}
            rules={{ validate: (it: string) => isDate(it) || 'Enter the whole date.' }}
          />
          <TextField
            name="time"
            label="Kick-off"
            type="time"
            rules={{ required: 'Enter the whole time.' }}
          />
        </div>
        {match?.result.status === 'finished' ? (
          <p className="text-sm text-muted-foreground">
            {describeFormat(format)}. The minutes were counted by this format, so it stays.
          </p>
        ) : (
          <Fold
            title="Format"
            chosen={describeFormat(format)}
            isOpen={match !== null || fixtures.matches.length === 0}
          >
            <FormatFields value={format} onChange={setFormat} />
          </Fold>
        )}
        <Submit size="lg" busyLabel="Saving...">
          {match ? 'Save changes' : 'Add match'}
        </Submit>
      </Form>
    </FormDialog>
  );
}
