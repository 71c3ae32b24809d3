import { BookOpen, ClipboardList, House, Trophy, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router-dom';

/** No more than five fit a phone. */
const PLACES = [
  { to: '/', label: 'Home', icon: House, pages: /^\/$/ },
  { to: '/teams', label: 'Team', icon: Users, pages: /^\/teams\b(?!.*\/matches\/)/ },
  { to: '/matches', label: 'Matches', icon: Trophy, pages: /\/match(es|-day)\b/ },
  { to: '/drills', label: 'Drills', icon: BookOpen, pages: /^\/(drills?|saved|my)\b/ },
  { to: '/plans', label: 'Plans', icon: ClipboardList, pages: /^\/(plans?|field)\b/ },
];

/** For a coach with a team, on a phone. theme.css makes room for it, through `--bottom-bar`. */
export function BottomBar(): ReactNode {
  const { pathname } = useLocation();
  return (
    <nav
      aria-label="Shortcuts"
      data-bottom-bar
      className="fixed inset-x-0 bottom-0 z-30 flex h-(--bottom-bar) border-t bg-card md:hidden print:hidden"
    >
      {PLACES.map(({ to, label, icon: Icon, pages }) => (
        <Link
          key={to}
          to={to}
          aria-current={pages.test(pathname) ? 'true' : undefined}
          className="group flex flex-1 flex-col items-center justify-center gap-0.5 text-xs font-semibold text-muted-foreground -outline-offset-2 aria-[current]:text-accent-foreground"
        >
          <span className="rounded-full px-4 py-0.5 group-aria-[current]:bg-accent">
            <Icon className="size-6" />
          </span>
          {label}
        </Link>
      ))}
    </nav>
  );
}
