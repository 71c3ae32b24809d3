import type { ReactNode } from 'react';
import { LockKeyhole } from 'lucide-react';
import { Link } from 'react-router-dom';
import { drillPath } from '@shared/site/pages';
import type { Drill } from '@/api/drills';
import { useUser } from '@/api/session';
import { useUpgradeLabel } from '@/api/site';
import { ButtonLink } from '@/components/button-link';
import { authPath } from '@/lib/auth-path';
import { checkoutPath } from '@/lib/checkout-path';
import { cn } from '@/lib/cn';
import { countOf } from '@/lib/format';
import { rememberWantedDrill } from '@/lib/wanted-drill';

/** What Pro would unlock. Parts that this drill does not have are left out. */
function lockedParts({ contents, hasDiagram, hasPdf, playback }: Drill): string[] {
  return [
    playback?.isPreview === true && 'The whole video',
    contents.diagramSteps > 0
      ? `The diagram, animated in ${countOf(contents.diagramSteps, 'step')}`
      : hasDiagram && 'The full diagram',
    contents.setup && 'The full setup',
    contents.steps > 0 &&
      countOf(contents.steps, contents.diagramSteps > 0 ? 'written step' : 'step'),
    contents.coachingPoints > 0 && countOf(contents.coachingPoints, 'coaching point'),
    contents.keyWords > 0 && `${countOf(contents.keyWords, 'key word')} to call out`,
    contents.questions > 0 && `${countOf(contents.questions, 'question')} to ask the players`,
    contents.regressions > 0 && `${countOf(contents.regressions, 'way')} to make it easier`,
    contents.progressions > 0 && `${countOf(contents.progressions, 'way')} to make it harder`,
    hasPdf && 'A printable PDF',
  ].filter((part) => part !== false);
}

export function LockedTeaser({
  drill,
  className,
}: {
  drill: Drill;
  className?: string;
}): ReactNode {
  const signedIn = useUser() !== null;
  const upgradeLabel = useUpgradeLabel();
  const parts = lockedParts(drill);
  if (parts.length === 0) return null;
  // Another coach's copy has no page for this reader, so they are led on to its source.
  const wanted = drill.own?.isYours === false ? drill.own.source : drill;
  return (
    <section className={cn('turf rounded-2xl p-5 sm:p-8', className)}>
      <h2 className="text-2xl">Get the whole drill with Pro</h2>
      <ul className="my-5 grid gap-2.5 sm:grid-cols-2">
        {parts.map((part) => (
          <li key={part} className="flex items-center gap-2.5">
            <LockKeyhole className="size-4 shrink-0 text-bib" /> {part}
          </li>
        ))}
      </ul>
      <div className="flex flex-col gap-x-5 gap-y-2 sm:flex-row sm:items-center">
        <ButtonLink
          to={checkoutPath('locked-drill', wanted)}
          variant="bib"
          size="lg"
          onClick={() => wanted?.id && rememberWantedDrill({ id: wanted.id, title: wanted.title })}
        >
          {upgradeLabel}
        </ButtonLink>
        {!signedIn && (
          <Link
            to={authPath(wanted?.id ? drillPath(wanted.id) : '/drills')}
            className="py-2.5 text-center font-medium underline underline-offset-4"
          >
            Already Pro? Sign in
          </Link>
        )}
      </div>
    </section>
  );
}
