import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '@/components/button-link';
import { cardClasses } from '@/components/ui/card';
import { VISITOR_PATH } from '@/features/match/paths';
import { NEW_TEAM_PATH } from '@/features/teams/paths';
import { cn } from '@/lib/cn';
import { SectionTitle } from './section-title';

const STOPS = [
  {
    screen: 'season',
    name: 'The season',
    title: 'Coaching all season?',
    text: 'Enter the team once, and get weeks that build on each other, with attendance and a calendar feed.',
    shows: 'A season on a phone: each week has a topic, an aim and its practices.',
    link: { to: NEW_TEAM_PATH, children: 'Plan my season' },
  },
  {
    screen: 'field',
    name: 'Field mode',
    title: 'At the field, no signal?',
    text: 'Your phone keeps the time and plays each drill. If two don’t show up, it sorts the groups again.',
    shows: 'Field mode on a phone: a timer, the drill’s diagram, its setup and the headcount.',
    link: { to: '/plan', children: 'Start with a practice' },
  },
  {
    screen: 'match',
    name: 'Match day',
    title: 'A match on Saturday?',
    text: 'Type the names, and give every child fair minutes. It tells you who goes on next. Free.',
    shows: 'Match day on a phone: the clock, the next change, the pitch and the bench.',
    link: { to: VISITOR_PATH, children: 'Plan my substitutions' },
  },
];

/** The season, field mode and match day. `npm run pictures` takes these from the running site. */
export function Tour(): ReactNode {
  return (
    <section>
      <SectionTitle
        title="From the first practice to the last whistle"
        text="These are the real screens, with a sample team."
      />
      <div className="grid grid-cols-1 gap-5 lg:grid-cols-3">
        {STOPS.map(({ screen, name, title, text, shows, link }) => (
          <div
            key={screen}
            className={cn(
              cardClasses,
              'grid overflow-hidden sm:max-lg:grid-cols-2 lg:grid-rows-[1fr_auto]',
            )}
          >
            <div className="flex flex-col items-start p-5 sm:p-6 sm:max-lg:justify-center">
              <p className="text-sm font-bold tracking-wider text-primary uppercase">{name}</p>
              <h3 className="mt-1 text-2xl">{title}</h3>
              <p className="mt-2 mb-4 text-muted-foreground">{text}</p>
              <ButtonLink to={link.to} variant="outline" className="lg:mt-auto">
                {link.children} <ArrowRight />
              </ButtonLink>
            </div>
            <div className="bg-accent px-6 py-7">
              <Phone screen={screen} shows={shows} />
            </div>
          </div>
        ))}
      </div>
    </section>
  );
}

function Phone({ screen, shows }: { screen: string; shows: string }): ReactNode {
  const path = `/static/screens/${screen}`;
  return (
    <picture className="mx-auto block max-w-72 overflow-hidden rounded-[1.75rem] border-[6px] border-black bg-background shadow-2xl ring-1 ring-white/25">
      <source media="(prefers-color-scheme: dark)" srcSet={`${path}-dark.webp`} />
      <img
        alt={shows}
        loading="lazy"
        decoding="async"
        width={390}
        height={760}
        src={`${path}-light.webp`}
        className="w-full"
      />
    </picture>
  );
}
