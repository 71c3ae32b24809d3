import type { ReactNode } from 'react';

/** The cards under a banner: one column on a phone, and on a wide screen two. */
export function Columns({ side, children }: { side: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className="page-width relative -mt-8 grid grid-cols-1 items-start gap-3 max-sm:px-2 lg:grid-cols-[24rem_minmax(0,1fr)] lg:gap-5">
      <div className="flex flex-col gap-3 lg:gap-5">{side}</div>
      <div className="flex flex-col gap-3 lg:gap-5">{children}</div>
    </div>
  );
}

/** For a button on the banner. */
export const ON_TURF = {
  variant: 'ghost',
  className: 'border border-white/40 text-white hover:bg-white/10',
} as const;
