import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { toast } from 'sonner';
import { api, errorMessage, unwrap, type Schemas } from '@/api/client';
import { LoadError } from '@/components/load-error';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { Card, CardTitle } from '@/components/ui/card';
import { Skeleton } from '@/components/ui/skeleton';
import { countOf, formatAge, formatDate } from '@/lib/format';
import { singleTap } from '@/lib/single-tap';
import { devicesQuery, reloadDevices } from './devices';

interface DevicesCardProps {
  signOut: () => Promise<void>;
  signOutEverywhere: () => Promise<void>;
}

export function DevicesCard({ signOut, signOutEverywhere }: DevicesCardProps): ReactNode {
  const devices = useQuery(devicesQuery);
  const leave = useMutation({ mutationFn: signOutEverywhere });
  const unlisted = devices.data ? devices.data.total - devices.data.items.length : 0;
  return (
    <Card>
      <CardTitle>Signed-in Devices</CardTitle>
      <p className="mt-1 text-[0.9375rem] text-muted-foreground">
        If one is not yours, change your password.
      </p>
      {devices.data ? (
        <>
          <ul>
            {devices.data.items.map((device) => (
              <DeviceRow key={device.id} device={device} signOutHere={signOut} />
            ))}
          </ul>
          {unlisted > 0 && (
            <p className="mt-4 text-[0.9375rem] text-muted-foreground">
              Not listed: {countOf(unlisted, 'sign-in')} last used longer ago.
            </p>
          )}
        </>
      ) : devices.isError ? (
        <LoadError what="your devices" query={devices} />
      ) : (
        <Skeleton className="mt-4 h-16" />
      )}
      <Button
        variant="outline"
        className="mt-4 max-sm:w-full"
        busy={leave.isPending}
        onClick={() => leave.mutate()}
      >
        Sign Out Everywhere
      </Button>
    </Card>
  );
}

interface DeviceRowProps {
  device: Schemas['SignedInDevice'];
  signOutHere: () => Promise<void>;
}

function DeviceRow({ device, signOutHere }: DeviceRowProps): ReactNode {
  const { id, isCurrent, signedInAt, lastUsedAt } = device;
  const name = device.name ?? 'Unnamed device';

  async function signOutThere(): Promise<void> {
    await unwrap(api.DELETE('/api/account/devices/{id}', { params: { path: { id } } }));
    await reloadDevices();
    toast.success(`${name} is signed out`);
  }

  const end = useMutation({
    mutationFn: isCurrent ? signOutHere : signOutThere,
    onError: (error) => toast.error('Could not sign it out', { description: errorMessage(error) }),
  });
  return (
    <li className="flex items-center justify-between gap-4 border-b py-4">
      <div className="min-w-0">
        <p className="flex flex-wrap items-center gap-x-2 font-semibold wrap-anywhere">
          {name} {isCurrent && <Badge className="py-0.5">This device</Badge>}
        </p>
        <p className="text-[0.9375rem] text-muted-foreground">
          {!isCurrent && <span className="block">Last used {formatAge(lastUsedAt)}</span>}
          Since {formatDate(signedInAt)}
        </p>
      </div>
      <Button
        variant="outline"
        size="sm"
        aria-label={`Sign out ${isCurrent ? 'this device' : name}`}
        busy={end.isPending}
        onClick={singleTap(() => end.mutate())}
      >
        Sign out
      </Button>
    </li>
  );
}
