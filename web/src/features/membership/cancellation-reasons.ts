import type { Schemas } from '@/api/client';

export type CancellationReason = Schemas['CancellationCount']['reason'];

export const CANCELLATION_REASONS: Record<CancellationReason, string> = {
  season_ended: 'My season is over',
  too_expensive: 'It costs too much',
  unused: 'I don’t use it enough',
  missing_features: 'Something I need is missing',
  low_quality: 'It isn’t good enough',
  too_complex: 'It’s hard to use',
  switched_service: 'I use something else',
  customer_service: 'I didn’t get the help I needed',
  other: 'Another reason',
};
