import type { ReactNode } from 'react';
import { useSite } from '@/api/site';

export function LocalModeBanner(): ReactNode {
  const { localMode } = useSite();
  if (!localMode) return null;
  const tools = [
    ['Mailbox', localMode.mailboxUrl],
    ['Billing sandbox', localMode.sandboxUrl],
  ] as const;
  return (
    <aside aria-label="Local mode" className="bg-muted text-sm text-muted-foreground">
      <div className="page-width flex min-h-11 flex-wrap items-center gap-x-4">
        <p className="mr-auto">
          <strong className="font-semibold text-foreground">Local mode</strong>
          <span className="max-md:hidden"> · Only this computer can reach the site.</span>
        </p>
        {tools.map(
          ([label, url]) =>
            url && (
              <a key={label} href={url} target="_blank" rel="noreferrer" className="link py-3">
                {label}
              </a>
            ),
        )}
      </div>
    </aside>
  );
}
