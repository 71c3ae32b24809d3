import { Check, Copy } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { MatchSummary } from '@shared/match/match';
import type { Player } from '@shared/season/team';
import { Button } from '@/components/ui/button';
import { Field } from '@/components/ui/field';
import { Textarea } from '@/components/ui/textarea';
import { countOf } from '@/lib/format';
import { Section } from '../section';
import { MinutesTable } from './minutes-table';

interface MatchMinutesProps {
  roster: readonly Player[];
  match: MatchSummary;
  /** The text for parents. */
  summary: string;
}

export function MatchMinutes({ roster, match, summary }: MatchMinutesProps): ReactNode {
  const [copied, setCopied] = useState<string | null>(null);
  const [isRefused, setRefused] = useState(false);
  const isCopied = copied === summary;

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(summary);
      setCopied(summary);
    } catch {
      setRefused(true);
    }
  }

  return (
    <Section title={match.result.status === 'finished' ? 'Minutes played' : 'Minutes so far'}>
      <MinutesTable roster={roster} matches={[match]} />
      <Button variant="secondary" aria-live="polite" onClick={() => void copy()}>
        {isCopied ? <Check /> : <Copy />} {isCopied ? 'Copied' : 'Copy the summary for parents'}
      </Button>
      {(isCopied || isRefused) && (
        <Field
          label="Summary"
          hint="Paste it into your own message. The site sends it nowhere."
          error={isCopied ? undefined : 'Your browser would not copy it. Copy it from here.'}
        >
          {(control) => (
            <Textarea
              {...control}
              readOnly
              rows={6}
              value={summary}
              onFocus={({ target }) => target.select()}
            />
          )}
        </Field>
      )}
    </Section>
  );
}

/** `matches` are those of one season. It shows nothing until one has been played. */
export function SeasonMinutes({
  roster,
  matches,
}: {
  roster: readonly Player[];
  matches: readonly MatchSummary[];
}): ReactNode {
  const played = matches.filter(({ result }) => result.players.length > 0);
  if (played.length === 0) return null;
  return (
    <Section
      title="The season so far"
      text={`${countOf(played.length, 'match', 'matches')}. A spare shift or start goes to whoever has had least.`}
    >
      <MinutesTable isSeason roster={roster} matches={played} />
    </Section>
  );
}
