import type { ReactNode } from 'react';
import { LayoutDashboard, LogOut, PencilRuler, UserRound } from 'lucide-react';
import { Link } from 'react-router-dom';
import type { User } from '@/api/session';
import {
  DropdownMenu,
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuLabel,
  DropdownMenuSeparator,
  DropdownMenuTrigger,
} from '@/components/ui/dropdown-menu';
import { MY_DRILLS_PATH } from '@/lib/own-drill-paths';
import { signOut } from '../sign-out';
import { adminLinkLabel } from './panel-link';
import { UserButton } from './user-button';

export default function UserMenu({ user }: { user: User }): ReactNode {
  const adminLabel = adminLinkLabel(user);
  return (
    <DropdownMenu defaultOpen modal={false}>
      <DropdownMenuTrigger asChild>
        <UserButton user={user} />
      </DropdownMenuTrigger>
      <DropdownMenuContent align="end">
        <DropdownMenuLabel>
          <p className="truncate font-semibold">{user.fullName}</p>
          <p className="truncate text-muted-foreground">{user.email}</p>
        </DropdownMenuLabel>
        <DropdownMenuSeparator />
        <DropdownMenuItem asChild>
          <Link to={MY_DRILLS_PATH}>
            <PencilRuler /> My Drills
          </Link>
        </DropdownMenuItem>
        <DropdownMenuItem asChild>
          <Link to="/account">
            <UserRound /> My Account
          </Link>
        </DropdownMenuItem>
        {adminLabel && (
          <DropdownMenuItem asChild>
            <Link to="/admin">
              <LayoutDashboard /> {adminLabel}
            </Link>
          </DropdownMenuItem>
        )}
        <DropdownMenuItem onSelect={() => void signOut()}>
          <LogOut /> Sign Out
        </DropdownMenuItem>
      </DropdownMenuContent>
    </DropdownMenu>
  );
}
