import { Mail } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router-dom';
import type { Schemas } from '@/api/client';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import {
  Table,
  TableBody,
  TableCell,
  TableHead,
  TableHeader,
  TableRow,
} from '@/components/ui/table';
import { useSiteTime } from '../shared/use-site-time';
import { nameOf, planEnd, planName, StatusBadge } from './member-labels';

type MemberRow = Schemas['MemberRow'];

interface UsersTableProps {
  members: MemberRow[];
  onEmail: (member: MemberRow) => void;
}

/** Wraps at the @ before anywhere else. */
function Address({ email }: { email: string }): ReactNode {
  const at = email.lastIndexOf('@');
  return (
    <span className="mr-2">
      {email.slice(0, at)}
      <wbr />
      {email.slice(at)}
    </span>
  );
}

export function UsersTable({ members, onEmail }: UsersTableProps): ReactNode {
  const { date } = useSiteTime();
  const { search } = useLocation();
  return (
    <Table label="Users">
      <TableHeader>
        <TableHead className="w-[23%]">User</TableHead>
        <TableHead>Email</TableHead>
        <TableHead>Status</TableHead>
        <TableHead>Join Date</TableHead>
        <TableHead>Subscription</TableHead>
        <TableHead>
          <span className="sr-only">Actions</span>
        </TableHead>
      </TableHeader>
      <TableBody>
        {members.map((member) => (
          <TableRow key={member.id} className="relative grid-cols-[3.75rem_6rem_1fr] gap-x-3">
            <TableCell className="wrap-anywhere @max-2xl/table:pr-12">
              <Link
                to={`/admin/users/${member.id}`}
                state={{ listSearch: search }}
                className="-my-3 mr-2 inline-block py-3 font-semibold text-primary hover:underline @max-2xl/table:text-base"
              >
                {nameOf(member)}
              </Link>
              {member.role === 'admin' && <Badge className="py-0.5">Admin</Badge>}
            </TableCell>
            <TableCell className="text-muted-foreground wrap-anywhere @max-2xl/table:-mt-1.5">
              <Address email={member.email} />
              {!member.emailVerified && (
                <Badge variant="outline" className="py-0 font-medium">
                  Unverified
                </Badge>
              )}
            </TableCell>
            <TableCell label="Status">
              <StatusBadge tier={member.tier} />
            </TableCell>
            <TableCell label="Join Date" className="whitespace-nowrap">
              {date(member.createdAt)}
            </TableCell>
            <TableCell label="Subscription">
              <span className="mr-2">{planName(member)}</span>
              {member.paysTwice && (
                <Badge variant="warning" className="py-0.5">
                  Pays twice
                </Badge>
              )}
              <p className="text-xs whitespace-nowrap text-muted-foreground">
                {planEnd(member, date)}
              </p>
            </TableCell>
            <TableCell className="top-1.5 -right-2 py-1 text-right @max-2xl/table:absolute">
              <Button
                variant="ghost"
                size="sm"
                aria-label={`Email ${member.email}`}
                aria-haspopup="dialog"
                className="min-w-11"
                onClick={() => onEmail(member)}
              >
                <Mail /> <span className="@max-4xl/table:hidden">Email</span>
              </Button>
            </TableCell>
          </TableRow>
        ))}
      </TableBody>
    </Table>
  );
}
