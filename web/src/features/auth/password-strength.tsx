import { useQuery } from '@tanstack/react-query';
import { useDeferredValue, useMemo, type ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { useUser } from '@/api/session';
import { useSite } from '@/api/site';
import { cn } from '@/lib/cn';
import type { Verdict } from './judge-password';

const LEVELS = [
  { word: 'Very weak', color: 'bg-destructive' },
  { word: 'Weak', color: 'bg-destructive' },
  { word: 'Fair', color: 'bg-pro' },
  { word: 'Good', color: 'bg-primary' },
  { word: 'Strong', color: 'bg-primary' },
];
const GOOD_ENOUGH = 3;

function adviceFor({ score, isCommon }: Verdict): string {
  if (isCommon) return 'Best to pick another.';
  return score < GOOD_ENOUGH ? 'Try a few unrelated words.' : '';
}

/** Only advises: the form takes a weak password too, and works if the judge can't be loaded. */
export function PasswordStrength({ name }: { name: string }): ReactNode {
  const user = useUser();
  const { name: siteName } = useSite();
  const [typed = '', fullName = user?.fullName ?? '', email = user?.email ?? ''] = useWatch<
    Partial<Record<string, string>>,
    string[]
  >({ name: [name, 'fullName', 'email'] });
  const password = useDeferredValue(typed);
  const { data: judge } = useQuery({
    queryKey: ['site', 'password-judge'],
    queryFn: async () => (await import('./judge-password')).judgePassword,
    enabled: password !== '',
    staleTime: 'static',
  });
  const verdict = useMemo(
    () => (password ? judge?.(password, [fullName, email, siteName]) : undefined),
    [judge, password, fullName, email, siteName],
  );
  const level = verdict && LEVELS[verdict.score];

  // It keeps its room while empty, so that the button doesn't move from under a thumb.
  return (
    <div className="-mt-2 flex flex-col gap-1.5">
      <div aria-hidden className="flex gap-1">
        {LEVELS.map(({ word }, score) => (
          <span
            key={word}
            className={cn(
              'h-1.5 flex-1 rounded-full',
              verdict && score <= verdict.score ? level?.color : 'bg-muted',
            )}
          />
        ))}
      </div>
      <p aria-live="polite" className="min-h-5 text-sm text-muted-foreground">
        {verdict && (
          <>
            <strong className="font-semibold text-foreground">
              {verdict.isCommon ? 'Common' : level?.word}.
            </strong>{' '}
            {adviceFor(verdict)}
          </>
        )}
      </p>
    </div>
  );
}
