import type { ReactNode } from 'react';
import { Crown } from 'lucide-react';
import { useSite } from '@/api/site';
import { ButtonLink } from '@/components/button-link';
import { CheckList } from '@/components/check-list';
import { Badge } from '@/components/ui/badge';
import { Card } from '@/components/ui/card';
import { countOf } from '@/lib/format';
import { formatPrice, PRO_BENEFITS } from './prices';

export function PricingCard(): ReactNode {
  const { prices, freeDownloadLimit } = useSite();
  return (
    <Card className="flex flex-col gap-5 text-foreground shadow-2xl [--color-ring:var(--color-primary)] sm:p-7">
      <div>
        <div className="flex items-center justify-between">
          <h2 className="text-xl">Pro membership</h2>
          <Badge variant="pro">
            <Crown /> PRO
          </Badge>
        </div>
        <p className="mt-3 text-muted-foreground">
          <span className="font-heading text-5xl font-bold tracking-tight text-foreground">
            {formatPrice(prices.monthly)}
          </span>
          /month
        </p>
        {prices.yearly && (
          <p className="mt-1 text-muted-foreground">or {formatPrice(prices.yearly)} a year</p>
        )}
      </div>
      <CheckList items={PRO_BENEFITS} />
      <ButtonLink to="/checkout" size="lg">
        Go Pro
      </ButtonLink>
      <p className="text-center text-sm text-muted-foreground">
        Cancel any time. A free account has one team, with the first two weeks of its season.{' '}
        {freeDownloadLimit === null && 'It downloads every free drill.'}
        {!!freeDownloadLimit &&
          `It downloads ${countOf(freeDownloadLimit, 'free drill')} every 30 days.`}
      </p>
    </Card>
  );
}
