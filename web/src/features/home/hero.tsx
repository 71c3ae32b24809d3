import type { ReactNode } from 'react';
import { Check } from 'lucide-react';
import { heroSource, IMAGE_SIZES } from '@shared/media/addresses';
import { useHasProAccess, useMembership } from '@/api/membership';
import { useUser } from '@/api/session';
import { useSite, useUpgradeLabel } from '@/api/site';
import { ButtonLink } from '@/components/button-link';
import { authPath } from '@/lib/auth-path';
import { cn } from '@/lib/cn';
import { SectionLink } from './section-link';

/** In characters. A longer headline in the largest type would push the buttons off a phone's screen. */
const SHORT_HEADLINE = 50;
const onTurf = 'border border-white/40 text-white hover:bg-white/10';

interface HeroProps {
  /** Without one, the words have the first screen to themselves. */
  drill: ReactNode;
  /** What follows the first screen, on the same turf. */
  children: ReactNode;
}

export function Hero({ drill, children }: HeroProps): ReactNode {
  const site = useSite();
  return (
    <section className="turf relative overflow-hidden">
      {site.heroUrl ? <Backdrop src={site.heroUrl} /> : !drill && <PitchLines />}
      <div className="page-width relative flex flex-col gap-5 pt-5 pb-7 sm:gap-6 sm:py-12">
        {/* On a phone the drill comes between the words and the buttons, so both fit the screen. */}
        <div
          className={cn(
            'grid grid-cols-1 gap-x-12 gap-y-4 sm:gap-y-7 lg:mb-6',
            drill && 'lg:grid-cols-2',
          )}
        >
          <div className="self-end">
            <Headline text={site.headline} />
            <p className="mt-2 max-w-xl text-[0.9375rem] text-pitch-muted sm:mt-5 sm:text-xl">
              {site.description}
            </p>
          </div>
          {drill && <div className="self-center lg:row-span-2">{drill}</div>}
          <div>
            <Actions />
            {site.claims.length > 0 && (
              <ul className="mt-1 flex flex-wrap gap-x-5 gap-y-1.5 text-sm text-pitch-muted max-sm:mx-auto max-sm:w-fit max-sm:flex-col sm:mt-3">
                {site.claims.map((claim, index) => (
                  <li key={index} className="flex min-w-0 items-center gap-1.5">
                    <Check className="size-4 shrink-0 text-bib" /> {claim}
                  </li>
                ))}
              </ul>
            )}
          </div>
        </div>
        {children}
      </div>
    </section>
  );
}

function Actions(): ReactNode {
  const { allowRegistration } = useSite();
  const signedIn = useUser() !== null;
  const hasPro = useHasProAccess();
  const isFree = useMembership()?.tier === 'free';
  const upgradeLabel = useUpgradeLabel();
  const invited = !signedIn && allowRegistration;
  return (
    <>
      <div className="flex flex-wrap gap-3 max-sm:*:grow max-sm:*:px-3">
        {invited && (
          <ButtonLink to={authPath('/drills', 'signup')} variant="bib" size="lg">
            Get Started Free
          </ButtonLink>
        )}
        <ButtonLink
          to="/drills"
          variant={invited ? 'ghost' : 'bib'}
          size="lg"
          className={invited ? onTurf : undefined}
        >
          Browse Drills
        </ButtonLink>
        {isFree && !hasPro && (
          <ButtonLink to="/checkout" variant="ghost" size="lg" className={onTurf}>
            {upgradeLabel}
          </ButtonLink>
        )}
      </div>
      <SectionLink id="sample-drill" className="mt-1 max-sm:w-full sm:mt-3">
        See How Our Drills Work
      </SectionLink>
    </>
  );
}

/** What follows the first sentence stands out, on a line of its own. */
function Headline({ text }: { text: string }): ReactNode {
  const [first, ...rest] = text.split(/(?<=[.!?]) /);
  const isShort = text.length <= SHORT_HEADLINE;
  return (
    <h1
      className={cn(
        'wrap-anywhere',
        isShort ? 'text-[1.8rem] sm:text-6xl' : 'text-2xl sm:text-5xl',
        'leading-[1.03] sm:leading-[1.03]',
      )}
    >
      <span className={cn('block', isShort && 'lg:max-w-[8em]')}>{first}</span>{' '}
      <span className="block text-bib">{rest.join(' ')}</span>
    </h1>
  );
}

/**
 * Tinted enough that the text stays readable over any picture, even a white one. It fades out after
 * the first screen: stretched behind the planner too, a phone would show one blurred strip of it.
 */
function Backdrop({ src }: { src: string }): ReactNode {
  return (
    <div className="absolute inset-x-0 top-0 h-128 mask-b-from-70% lg:h-176">
      <img
        sizes={IMAGE_SIZES.backdrop}
        {...heroSource(src)}
        alt=""
        className="size-full object-cover"
      />
      <div className="absolute inset-0 bg-pitch/80 lg:bg-transparent lg:bg-linear-to-r lg:from-pitch/90 lg:via-pitch/80 lg:via-55% lg:to-pitch/20" />
    </div>
  );
}

/** Half a pitch, to scale in metres. */
function PitchLines(): ReactNode {
  return (
    <svg
      aria-hidden
      viewBox="-10 0 64 68"
      className="absolute -top-12 right-0 h-172 fill-none stroke-white/12 max-lg:hidden"
      strokeWidth="0.25"
    >
      <path d="M0 0v68M52.5 0v68M52.5 13.84H36v40.32h16.5M52.5 24.84H47v18.32h5.5M36 26.69a9.15 9.15 0 0 0 0 14.62" />
      <circle cy="34" r="9.15" />
      <circle cx="41.5" cy="34" r="0.3" />
    </svg>
  );
}
