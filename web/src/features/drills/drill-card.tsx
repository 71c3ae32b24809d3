import { useId, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { inUnits } from '@shared/format/units';
import { IMAGE_SIZES } from '@shared/media/addresses';
import { drillPath } from '@shared/site/pages';
import type { Drill } from '@/api/drills';
import { DrillPicture } from '@/components/drill-picture';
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
  /** Icon buttons: beside a tile's title, or at the end of a row's buttons. */
  titleActions: ReactNode;
  /** The button beside Watch. It gets the title's id, to tell screen readers which drill it is for. */
  mainAction: (titleId: string) => ReactNode;
}

/** A row on a phone and a tile on a wider screen. drill-card.css lays out its parts. */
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
    // Nothing lies on the picture, whose corners may hold players and cones.
    <article aria-labelledby={titleId} className={cn(cardClasses, 'drill-card')}>
      {/* The title is the same link, for keyboards and screen readers. */}
      <Link {...toDrill} data-part="picture" tabIndex={-1} aria-hidden>
        <DrillPicture
          drill={drill}
          loading={eager ? 'eager' : 'lazy'}
          fetchPriority={eager ? 'high' : undefined}
          sizes={IMAGE_SIZES.card}
        />
      </Link>
      <Heading id={titleId} data-part="title">
        <Link {...toDrill}>{drill.title}</Link>
      </Heading>
      <div data-part="icons">{titleActions}</div>
      <div data-part="tier">
        <TierBadge drill={drill} />
      </div>
      {facts && (
        <p data-part="facts">
          {facts.split(/( )/).map((part) => (part === ' ' ? part : <span key={part}>{part}</span>))}
        </p>
      )}
      {drill.description && <p data-part="text">{inUnits(drill.description, units)}</p>}
      {drill.tags.length > 0 && (
        <p data-part="tags">
          {drill.tags.slice(0, TAGS_SHOWN).map((tag) => (
            <span key={tag}>{tag}</span>
          ))}
          {moreTags > 0 && <span>+{moreTags}</span>}
        </p>
      )}
      <div data-part="buttons">
        <WatchButton drill={drill} titleId={titleId} />
        {mainAction(titleId)}
      </div>
      <div data-part="foot">{children}</div>
    </article>
  );
}
