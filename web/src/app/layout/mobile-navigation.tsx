import type { MouseEvent, ReactNode } from 'react';
import { NavLink } from 'react-router-dom';
import { useUser } from '@/api/session';
import { Button } from '@/components/ui/button';
import { Sheet, SheetContent, SheetTitle } from '@/components/ui/sheet';
import { MY_DRILLS_PATH } from '@/lib/own-drill-paths';
import { signOut } from '../sign-out';
import { adminLinkLabel } from './panel-link';
import { GuestLinks, navLinkClasses, PageLinks, PlanLink } from './navigation';

export default function MobileNavigation({ onClose }: { onClose: () => void }): ReactNode {
  const user = useUser();
  const adminLabel = adminLinkLabel(user);
  const closeAfterLink = ({ target }: MouseEvent): void => {
    if (target instanceof Element && target.closest('a')) onClose();
  };
  return (
    <Sheet open onOpenChange={onClose}>
      <SheetContent aria-describedby={undefined} onClick={closeAfterLink}>
        <SheetTitle>Navigation</SheetTitle>
        <nav aria-label="Main" className="flex flex-col gap-1 text-lg">
          <PageLinks />
          <NavLink to={MY_DRILLS_PATH} className={navLinkClasses}>
            My Drills
          </NavLink>
          {user && (
            <NavLink to="/account" className={navLinkClasses}>
              My Account
            </NavLink>
          )}
          {adminLabel && (
            <NavLink to="/admin" className={navLinkClasses}>
              {adminLabel}
            </NavLink>
          )}
        </nav>
        <div className="flex flex-col gap-2 border-t pt-5">
          {user ? (
            <>
              <p className="mb-1 truncate text-sm text-muted-foreground">{user.email}</p>
              <PlanLink />
              <Button variant="outline" onClick={() => void signOut()}>
                Sign Out
              </Button>
            </>
          ) : (
            <GuestLinks />
          )}
        </div>
      </SheetContent>
    </Sheet>
  );
}
