import { useId, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { inUnits } from '@shared/format/units';
import { IMAGE_SIZES } from '@shared/media/addresses';
import { drillPath } from '@shared/site/pages';
import type { Drill } from '@/api/drills';
import { Thumbnail } from '@/components/thumbnail';
import { Badge } from '@/components/ui/badge';
import { cardClasses } from '@/components/ui/card';
import { useUnits } from '@/features/units/use-units';
import { cn } from '@/lib/cn';
import { factLine } from './facts';
import { TierBadge } from './tier-badge';
import { useBackToLibrary } from './use-back-to-library';
import { WatchButton } from './watch-button';

const TAGS_SHOWN = 5;

/** What a list tells each of its cards. */
export interface DrillCardProps {
  drill: Drill;
  heading: 'h2' | 'h3';
  /** Whether it is likely to be on the first screen. */
  eager: boolean;
  /** Shown at the foot of the card. */
  children?: ReactNode;
}

interface DrillCardActions {
  /** Icon buttons beside the title. */
  titleActions: ReactNode;
  /** The button beside Watch. It gets the title's id, to tell screen readers which drill it is for. */
  mainAction: (titleId: string) => ReactNode;
}

export function DrillCard({
  drill,
  heading: Heading,
  eager,
  titleActions,
  mainAction,
  children,
}: DrillCardProps & DrillCardActions): ReactNode {
  const titleId = useId();
  const toDrill = { to: drillPath(drill.id), state: useBackToLibrary() };
  const { units } = useUnits();
  const facts = factLine(drill);
  const moreTags = drill.tags.length - TAGS_SHOWN;
  return (
    <article aria-labelledby={titleId} className={cn(cardClasses, 'relative flex flex-col')}>
      {/* The title is the same link, for keyboards and screen readers. */}
      <Link {...toDrill} tabIndex={-1} aria-hidden>
        <Thumbnail
          src={drill.thumbnail}
          loading={eager ? 'eager' : 'lazy'}
          sizes={IMAGE_SIZES.card}
          className="rounded-t-[0.9375rem]"
        />
      </Link>
      <div className="flex flex-1 flex-col gap-3 p-4">
        {/* Nothing lies on the picture, whose corners may hold players and cones. */}
        <div className="-mb-2.5">
          <div className="flex items-start justify-between gap-2">
            <Heading id={titleId} className="min-w-0 text-xl leading-snug">
              <Link {...toDrill} className="-my-2 block py-2 hover:underline">
                {drill.title}
              </Link>
            </Heading>
            {titleActions}
          </div>
          <div className="flex items-center gap-2 *:first:shrink-0">
            <TierBadge drill={drill} />
            {facts && <p className="text-sm leading-tight font-medium text-primary">{facts}</p>}
          </div>
        </div>
        {drill.description && (
          <p className="line-clamp-3 text-[0.9375rem] text-muted-foreground">
            {inUnits(drill.description, units)}
          </p>
        )}
        {drill.tags.length > 0 && (
          <p className="flex flex-wrap gap-1 *:px-2">
            {drill.tags.slice(0, TAGS_SHOWN).map((tag) => (
              <Badge key={tag} variant="secondary">
                {tag}
              </Badge>
            ))}
            {moreTags > 0 && <Badge variant="secondary">+{moreTags}</Badge>}
          </p>
        )}
        <div className="mt-auto flex flex-wrap gap-2 pt-1">
          <WatchButton drill={drill} titleId={titleId} />
          {mainAction(titleId)}
        </div>
        {children}
      </div>
    </article>
  );
}
