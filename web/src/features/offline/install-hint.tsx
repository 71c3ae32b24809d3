import { Smartphone } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { install, useCanInstall, useIsInstalled } from './install';

// Only Safari's engine has `standalone`, and of its devices only iPhones and iPads have touch.
const IS_IPHONE = 'standalone' in navigator && navigator.maxTouchPoints > 0;

export function InstallHint(): ReactNode {
  const canInstall = useCanInstall();
  if (useIsInstalled() || !(canInstall || IS_IPHONE)) return null;
  return (
    <div className="flex items-center gap-3 rounded-xl bg-accent p-4 text-accent-foreground">
      <Smartphone className="size-6 shrink-0" />
      <p className="min-w-0 flex-1">
        {canInstall
          ? 'Put the app on your home screen, one tap from the field.'
          : 'On an iPhone, tap Share, then Add to Home Screen. Sign in and keep your plans in that app: Safari clears its own copies after a week unused.'}
      </p>
      {canInstall && <Button onClick={install}>Install</Button>}
    </div>
  );
}
