import type { ReactNode } from 'react';
import { BadgeCheck, Target, TrendingUp, UsersRound } from 'lucide-react';
import { Card } from '@/components/ui/card';
import { SectionTitle } from './section-title';

const VALUES = [
  {
    icon: Target,
    title: 'Proven Methods',
    text: 'Game-like practices with a clear objective, so every minute on the field teaches something.',
  },
  {
    icon: TrendingUp,
    title: 'Progressive Learning',
    text: 'Make a drill easier or harder on the spot, and build on it from week to week.',
  },
  {
    icon: UsersRound,
    title: 'For All Levels',
    text: 'Filter by age and group size to find what fits the players you have today.',
  },
  {
    icon: BadgeCheck,
    title: 'Coach-Certified',
    text: 'Setup, steps and coaching points, laid out the way a coach needs them on the touchline.',
  },
];

export function ValueCards(): ReactNode {
  return (
    <section>
      <SectionTitle title="Made for the training ground" />
      <div className="grid gap-4 sm:grid-cols-2 lg:grid-cols-4">
        {VALUES.map(({ icon: Icon, title, text }) => (
          <Card key={title} className="flex gap-4 sm:flex-col">
            <span className="grid size-11 shrink-0 place-items-center rounded-xl bg-accent text-accent-foreground">
              <Icon className="size-5" />
            </span>
            <div>
              <h3 className="text-xl">{title}</h3>
              <p className="mt-1 text-muted-foreground">{text}</p>
            </div>
          </Card>
        ))}
      </div>
    </section>
  );
}
