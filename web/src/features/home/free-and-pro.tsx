import { useQuery } from '@tanstack/react-query';
import { Check, Minus } from 'lucide-react';
import type { ReactNode } from 'react';
import { drillQueries } from '@/api/drills';
import { useUser } from '@/api/session';
import { useSite, useTrialOffer } from '@/api/site';
import { ButtonLink } from '@/components/button-link';
import { cardClasses } from '@/components/ui/card';
import { formatPrice } from '@/features/membership/prices';
import { authPath } from '@/lib/auth-path';
import { cn } from '@/lib/cn';
import { SectionTitle } from './section-title';
import { tierRows, type Holding } from './tier-rows';

export function FreeAndPro(): ReactNode {
  const site = useSite();
  const signedIn = useUser() !== null;
  const library = useQuery(drillQueries.library).data;
  const { monthly, yearly } = site.prices;
  const trial = useTrialOffer();
  const price = `${formatPrice(monthly)} a month`;
  return (
    <section
      id="free-and-pro"
      tabIndex={-1}
      className="grid scroll-mt-6 grid-cols-1 gap-x-12 lg:grid-cols-[5fr_9fr] lg:grid-rows-[auto_1fr]"
    >
      <SectionTitle
        title="Free and Pro"
        text="If you cancel Pro, you keep your teams, seasons and plans."
      />
      <div className={cn(cardClasses, 'overflow-hidden lg:row-span-2')}>
        <table className="w-full table-fixed text-center text-sm sm:text-base [&_tr>*]:px-1 [&_tr>*]:py-3 [&_tr>:last-child]:bg-accent">
          <caption className="sr-only">What Free and Pro each hold</caption>
          <thead>
            <tr className="align-top">
              <td className="w-[36%]" />
              <Tier name="Free" note={signedIn ? 'Your membership' : 'No card needed'} />
              <Tier name="Pro" note={trial ? `${trial} free, then ${price}` : price} />
            </tr>
          </thead>
          <tbody>
            {tierRows(site, library).map(([what, free, pro]) => (
              <tr key={what} className="border-t">
                <th scope="row" className="pl-4! text-left font-medium sm:pl-6!">
                  {what}
                </th>
                <td className="text-muted-foreground">
                  <Held holding={free} />
                </td>
                <td className="font-semibold text-accent-foreground">
                  <Held holding={pro} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <div className="flex flex-col gap-3 max-lg:mt-5">
        <ButtonLink to="/checkout" size="lg">
          {trial ? `Try Pro free for ${trial}` : `Choose Pro for ${price}`}
        </ButtonLink>
        {!signedIn && site.allowRegistration && (
          <ButtonLink to={authPath('/drills', 'signup')} variant="outline" size="lg">
            Create a free account
          </ButtonLink>
        )}
        {yearly && (
          <p className="text-center text-sm text-muted-foreground">
            A whole year of Pro costs {formatPrice(yearly)}
            {trial && ', after the same trial'}.
          </p>
        )}
      </div>
    </section>
  );
}

function Tier({ name, note }: { name: string; note: string }): ReactNode {
  return (
    <th scope="col" className="sm:py-5!">
      <span className="block font-heading text-2xl font-bold sm:text-3xl">{name}</span>{' '}
      <span className="font-normal text-muted-foreground max-sm:text-xs">{note}</span>
    </th>
  );
}

function Held({ holding }: { holding: Holding }): ReactNode {
  if (typeof holding === 'string') return holding;
  const Icon = holding ? Check : Minus;
  return (
    <Icon
      role="img"
      aria-label={holding ? 'Yes' : 'No'}
      className={cn('mx-auto size-5', holding && 'text-primary')}
    />
  );
}
