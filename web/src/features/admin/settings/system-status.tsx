import { useQuery } from '@tanstack/react-query';
import { Gauge, HardDrive, Timer } from 'lucide-react';
import type { ReactNode } from 'react';
import { LoadError } from '@/components/load-error';
import { countOf, formatBytes } from '@/lib/format';
import { formatNumber, NO_VALUE } from '../shared/format';
import { STATS_REFETCH_MS, systemQuery } from '../shared/queries';
import { StatCard, StatGrid } from '../shared/stat-card';

function formatUptime(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (hours >= 24) return `${Math.floor(hours / 24)} d ${hours % 24} h`;
  if (hours > 0) return `${hours} h ${minutes % 60} min`;
  return minutes > 0 ? `${minutes} min` : `${seconds} s`;
}

export function SystemStatus(): ReactNode {
  const query = useQuery({ ...systemQuery, refetchInterval: STATS_REFETCH_MS });
  const status = query.data;
  if (!status && query.isError) return <LoadError what="the system status" query={query} />;
  const speed = status?.responseTime;
  const storage = status?.storage;
  return (
    <section aria-labelledby="system-status">
      <h2 id="system-status" className="mt-2 mb-3 text-xl">
        System Status
      </h2>
      <StatGrid className="*:last:col-span-2 @xl:grid-cols-3 @xl:*:last:col-span-1 @3xl:grid-cols-3">
        <StatCard
          label="Uptime"
          icon={Timer}
          value={status && formatUptime(status.uptimeSeconds)}
          note={`Since this server last started. Version ${status?.version}.`}
        />
        <StatCard
          label="Response Time"
          icon={Gauge}
          value={status && (speed ? `${formatNumber(speed.medianMs)} ms` : NO_VALUE)}
          note={
            speed
              ? `Median of the last ${countOf(speed.requests, 'request')} to this server; 95% within ${formatNumber(speed.p95Ms)} ms.`
              : 'No requests measured yet.'
          }
        />
        <StatCard
          label="Storage"
          icon={HardDrive}
          value={storage && formatBytes(storage.databaseBytes + storage.fileBytes)}
          note={
            storage &&
            `Database ${formatBytes(storage.databaseBytes)}, files ${formatBytes(storage.fileBytes)}.`
          }
        />
      </StatGrid>
    </section>
  );
}
