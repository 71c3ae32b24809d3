import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';

interface BannerProps {
  back?: { to: string; label: string };
  title: ReactNode;
  text: ReactNode;
  children?: ReactNode;
}

/** The green head of a team's pages. The first card after it overlaps its foot. */
export function Banner({ back, title, text, children }: BannerProps): ReactNode {
  return (
    <div className="turf">
      <div className="page-width pt-1 pb-13 sm:pt-4 sm:pb-16">
        {back && (
          <Link
            to={back.to}
            className="flex min-h-11 w-fit max-w-full items-center gap-1.5 text-sm font-medium text-pitch-muted hover:text-white"
          >
            <ArrowLeft className="size-4 shrink-0" /> <span className="truncate">{back.label}</span>
          </Link>
        )}
        <div className="flex flex-col gap-4 first:mt-5 md:flex-row md:items-end md:justify-between">
          <div className="min-w-0">
            <h1 className="text-[2rem] leading-[1.05] wrap-anywhere sm:text-5xl">{title}</h1>
            <p className="mt-2 max-w-2xl text-pitch-muted sm:text-lg">{text}</p>
          </div>
          {children}
        </div>
      </div>
    </div>
  );
}
