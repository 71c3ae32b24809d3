import type { CSSProperties, ReactNode } from 'react';
import { Toaster as Sonner } from 'sonner';

const colors = {
  '--normal-bg': 'var(--color-popover)',
  '--normal-text': 'var(--color-foreground)',
  '--normal-border': 'var(--color-border)',
  '--border-radius': '1rem',
  fontFamily: 'inherit',
} as CSSProperties;

/** Shows whatever is passed to sonner's `toast`. */
export function Toaster(): ReactNode {
  return (
    <Sonner
      theme="system"
      style={colors}
      offset={{ bottom: 'calc(var(--bars) + 1.5rem)' }}
      mobileOffset={{ bottom: 'calc(var(--bars) + 1rem)' }}
      toastOptions={{
        classNames: {
          // An open dialog turns pointer events off for the rest of the page.
          toast: 'pointer-events-auto text-sm!',
          title: 'font-semibold!',
          description: 'text-muted-foreground!',
          success: '[&_svg]:text-primary',
          error: '[&_svg]:text-destructive',
          actionButton:
            'h-11! rounded-xl! bg-primary! px-3! text-sm! font-semibold! text-primary-foreground!',
        },
      }}
    />
  );
}
