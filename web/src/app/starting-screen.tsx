import type { ReactNode } from 'react';
export function StartingScreen(): ReactNode {
  return (
    <div role="status" className="grid min-h-dvh place-items-center">
      <img src="/static/icon.svg" alt="Loading..." className="size-14 animate-pulse" />
    </div>
  );
}
