import { LockKeyhole } from 'lucide-react';
import { useDeferredValue, useState, type ReactNode } from 'react';
import { resultOf } from '@shared/match/match';
import { matchState } from '@shared/match/state';
import { summaryText } from '@shared/match/summary';
import { readRoster } from '@shared/season/roster-text';
import { TEAM_LIMITS } from '@shared/season/team';
import { ButtonLink } from '@/components/button-link';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { Button } from '@/components/ui/button';
import { today } from '@/features/plans/format';
import { Banner } from '@/features/teams/banner';
import { Fold } from '@/features/teams/fields/fold';
import { NamesField } from '@/features/teams/fields/names-field';
import { NEW_TEAM_PATH } from '@/features/teams/paths';
import { MatchMinutes } from './after/minutes';
import { Columns } from './columns';
import { useVisitorMatch, visitorId, type VisitorMatch } from './data/use-visitor-match';
import { FormatFields } from './format-fields';
import { Plan, ROTATION_ID } from './line-up/plan';
import { RunButton } from './line-up/run-button';
import { Squad } from './line-up/squad';
import { VISITOR_LIVE_PATH } from './paths';
import { Section } from './section';
import { describeFormat } from './words';

const EXAMPLE = 'Ava, Ben, Carlos, Dani, Eli, Farah, Gus, Hana, Ivy, Jonah';

const QUESTIONS = {
  next: {
    title: 'Start a new match?',
    description: 'The names and the format stay. This match’s minutes and pins are removed.',
    confirmLabel: 'New match',
  },
  forget: {
    title: 'Forget these names?',
    description: 'They are removed from this browser, with the rotation.',
    confirmLabel: 'Forget them',
  },
};

/** Match day with no account. */
export function VisitorPage(): ReactNode {
  const match = useVisitorMatch();
  const { roster, format, change } = match;
  const [question, setQuestion] = useState<keyof typeof QUESTIONS | null>(null);
  const state = matchState(match, match.moment());
  // A typed letter shows before the rotation is worked out again.
  const earlier = useDeferredValue(match);
  const planned = earlier.names !== '' && earlier.names !== match.names ? earlier : match;
  const played = {
    id: '',
    date: today(),
    time: '',
    opponent: '',
    isCancelled: false,
    format,
    result: resultOf(state),
  };

  const side =
    state.phase === 'before' ? (
      <>
        <Players match={match} onForget={() => setQuestion('forget')} />
        {roster.length > 0 && <Squad match={match} state={state} />}
      </>
    ) : (
      <>
        <MatchMinutes
          roster={roster}
          match={played}
          summary={summaryText({ name: 'Our team', players: roster }, played)}
        />
        <Button variant="outline" size="lg" onClick={() => setQuestion('next')}>
          Start a new match
        </Button>
      </>
    );
  return (
    <>
      <Banner
        title="Fair minutes for every child"
        text="Type the names, and get a whole match’s substitutions to print or to run from your phone. It is free, with no account."
      >
        <RunButton match={match} state={state} to={VISITOR_LIVE_PATH} />
      </Banner>
      <Columns side={side}>
        <Plan
          match={planned}
          state={matchState(planned, planned.moment())}
          heading={{ title: 'Match day' }}
          onFormat={(next) => change({ format: next })}
        />
        <Section title="Fair all season, too">
          <p className="text-muted-foreground">
            With a team, the spare shift, the starts and the turns in goal go to whoever has had
            least so far, and what you saw in the match can shape next week’s practice. Match day
            stays free.
          </p>
          <ButtonLink to={NEW_TEAM_PATH} variant="secondary" className="sm:self-start">
            Start a team
          </ButtonLink>
        </Section>
      </Columns>
      {question && (
        <ConfirmDialog
          {...QUESTIONS[question]}
          onConfirm={() => {
            change(question === 'next' ? { events: [] } : { names: '', events: [] });
            return Promise.resolve();
          }}
          onClose={() => setQuestion(null)}
        />
      )}
    </>
  );
}

function Players({ match, onForget }: { match: VisitorMatch; onForget: () => void }): ReactNode {
  const { names, format, change, record } = match;
  const { max } = TEAM_LIMITS.players;
  const count = readRoster(names).length;

  function showExample(): void {
    change({ names: EXAMPLE, events: [] });
    record(
      ...['Ben', 'Hana'].map((name) => ({
        type: 'keeps' as const,
        playerId: visitorId(name),
        canKeep: true,
      })),
    );
    // On a phone it is two screens down, once it has been drawn.
    setTimeout(() => document.getElementById(ROTATION_ID)?.scrollIntoView({ block: 'nearest' }));
  }

  return (
    <Section
      title="Your players"
      action={
        <Button variant="outline" size="sm" onClick={names === '' ? showExample : onForget}>
          {names === '' ? 'Try an example' : 'Forget them'}
        </Button>
      }
    >
      <NamesField
        listsPlayers={false}
        label="First names"
        hint={
          <span className="flex items-center gap-1.5">
            <LockKeyhole className="size-4 shrink-0" /> They never leave this browser.
          </span>
        }
        error={
          count > max
            ? `That is ${count} players. Only the first ${max} are planned for.`
            : undefined
        }
        value={names}
        onChange={(text) =>
          change(text.trim() === '' ? { names: text, events: [] } : { names: text })
        }
      />
      <Fold title="Format" chosen={describeFormat(format)}>
        <FormatFields value={format} onChange={(next) => change({ format: next })} />
      </Fold>
    </Section>
  );
}
