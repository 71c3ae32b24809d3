import { ArrowDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '@/components/button-link';
import { cn } from '@/lib/cn';

interface SectionLinkProps {
  id: string;
  className?: string;
  children: ReactNode;
}

/** Leads from the turf to a section further down, and takes the keyboard's focus along. */
export function SectionLink({ id, className, children }: SectionLinkProps): ReactNode {
  return (
    <ButtonLink
      to={`#${id}`}
      variant="link"
      className={cn('px-0 text-white', className)}
      onClick={() => document.getElementById(id)?.focus({ preventScroll: true })}
    >
      {children} <ArrowDown />
    </ButtonLink>
  );
}
