import {
  ArrowLeft,
  ChartColumn,
  Clapperboard,
  FileUp,
  LayoutDashboard,
  Mail,
  Newspaper,
  ScrollText,
  Settings,
  Signpost,
  TrafficCone,
  TrendingUp,
  Users,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { NavLink } from 'react-router-dom';
import { useSite } from '@/api/site';
import { Sheet, SheetContent, SheetTitle } from '@/components/ui/sheet';
import { Tooltip, TooltipContent, TooltipTrigger } from '@/components/ui/tooltip';
import { cn } from '@/lib/cn';
import type { SidebarState } from './use-sidebar';

interface Item {
  to: string;
  label: string;
  icon: LucideIcon;
}

const ITEMS: Item[] = [
  { to: '/admin', label: 'Dashboard', icon: LayoutDashboard },
  { to: '/admin/users', label: 'Users', icon: Users },
  { to: '/admin/analytics', label: 'Analytics', icon: ChartColumn },
  { to: '/admin/growth', label: 'What Works', icon: TrendingUp },
  { to: '/admin/drills', label: 'Drills', icon: TrafficCone },
  { to: '/admin/topics', label: 'Topic Pages', icon: Signpost },
  { to: '/admin/clips', label: 'Clips', icon: Clapperboard },
  { to: '/admin/import', label: 'Import', icon: FileUp },
  { to: '/admin/letters', label: 'Letters', icon: Newspaper },
  { to: '/admin/emails', label: 'Email Tools', icon: Mail },
  { to: '/admin/settings', label: 'Settings', icon: Settings },
  { to: '/admin/audit', label: 'Audit Log', icon: ScrollText },
];
const BACK: Item = { to: '/', label: 'Back to Site', icon: ArrowLeft };

interface LinksProps {
  collapsed?: boolean;
  onFollow?: () => void;
}

function Links({ collapsed, onFollow }: LinksProps): ReactNode {
  const link = ({ to, label, icon: Icon }: Item): ReactNode => (
    <Tooltip key={to}>
      <TooltipTrigger asChild>
        <NavLink
          to={to}
          end={to === '/admin'}
          onClick={onFollow}
          className="flex min-h-11 shrink-0 items-center gap-3 rounded-xl px-3 font-medium whitespace-nowrap text-pitch-muted -outline-offset-2 hover:bg-white/8 hover:text-pitch-foreground aria-[current=page]:bg-white/12 aria-[current=page]:text-bib"
        >
          <Icon className="size-5 shrink-0" />
          <span className={cn(collapsed && 'sr-only')}>{label}</span>
        </NavLink>
      </TooltipTrigger>
      {collapsed && <TooltipContent side="right">{label}</TooltipContent>}
    </Tooltip>
  );
  return (
    <nav aria-label="Admin" className="flex flex-1 flex-col gap-1">
      {ITEMS.map(link)}
      <div className="mt-auto border-t border-white/15 pt-2">{link(BACK)}</div>
    </nav>
  );
}

const pitchClasses = 'bg-pitch text-pitch-foreground [--color-ring:var(--color-bib)]';

export function Sidebar({ isSheet, open, toggle }: SidebarState): ReactNode {
  const { name, logoUrl } = useSite();
  if (isSheet) {
    return (
      <Sheet open={open} onOpenChange={toggle}>
        <SheetContent
          aria-describedby={undefined}
          className={cn(
            pitchClasses,
            'right-auto left-0 w-72 border-0 p-3 [--tw-enter-translate-x:-100%]! [&>button]:text-inherit [&>button]:hover:bg-white/8',
          )}
        >
          <SheetTitle className="truncate py-2.5 pr-12 pl-3">{name}</SheetTitle>
          <Links onFollow={toggle} />
        </SheetContent>
      </Sheet>
    );
  }
  return (
    <aside aria-label="Sidebar" className={cn(pitchClasses, 'shrink-0', open ? 'w-64' : 'w-12')}>
      <div
        className={cn(
          'sticky top-0 flex h-dvh flex-col gap-2 overflow-x-hidden overflow-y-auto pb-3',
          open ? 'px-3' : 'px-0.5',
        )}
      >
        <div className="flex h-16 shrink-0 items-center gap-2.5 px-1.5">
          <img
            src={logoUrl ?? '/static/icon.svg'}
            alt=""
            className={cn('size-8 shrink-0 object-contain', logoUrl && 'rounded-lg bg-white')}
          />
          {open && <span className="truncate font-heading text-xl font-bold">{name}</span>}
        </div>
        <Links collapsed={!open} />
      </div>
    </aside>
  );
}
