import type { ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { useSite } from '@/api/site';

/** Consent to the owner's letters. It is never ticked to begin with. */
export function NewsBox(): ReactNode {
  const { register } = useFormContext();
  return (
    <label className="flex min-h-11 cursor-pointer items-center gap-3 text-[0.9375rem]">
      <input
        type="checkbox"
        className="size-5 shrink-0 cursor-pointer accent-primary"
        {...register('wantsNews')}
      />
      Send me news from {useSite().name}. I can unsubscribe at any time.
    </label>
  );
}
