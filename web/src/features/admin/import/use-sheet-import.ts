import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import { errorMessage, type Schemas } from '@/api/client';
import { queryClient } from '@/api/query-client';
import { sendFile } from '../send-file';

export type ImportKind = 'drills' | 'users' | 'roles' | 'subscribers' | 'download-events';
export type Report = Schemas['ImportReport'];

/** By column index. Null leaves the column out. */
type Mapping = Record<number, string | null>;

interface Run {
  file: File;
  mapping: Mapping;
  dryRun: boolean;
}

export interface SheetImport {
  fileName: string | undefined;
  /** The last one that came back. It stays while the next is on its way. */
  report: Report | null;
  running: { dryRun: boolean; percent: number } | null;
  error: string | undefined;
  preview: (file: File) => void;
  mapColumn: (index: number, field: string | null) => void;
  confirm: () => void;
  startOver: () => void;
}

/** Previews a sheet, again after each change of mapping, and imports it when asked. */
export function useSheetImport(kind: ImportKind): SheetImport {
  const [report, setReport] = useState<Report | null>(null);
  const [percent, setPercent] = useState(0);
  const preview = useRef<XMLHttpRequest>(null);
  useEffect(() => () => preview.current?.abort(), []);

  const run = useMutation({
    mutationFn: async ({ file, mapping, dryRun }: Run) => {
      preview.current?.abort();
      const request = new XMLHttpRequest();
      // A real import is left to finish, whatever becomes of this page.
      preview.current = dryRun ? request : null;
      setPercent(0);
      const query = new URLSearchParams({
        dryRun: String(dryRun),
        mapping: JSON.stringify(mapping),
      });
      const path = `/api/admin/imports/${kind}?${query.toString()}`;
      return sendFile<Report>(request, 'POST', path, file, setPercent);
    },
    onSuccess: (answer, { dryRun }) => {
      if (answer) setReport(answer.body);
      if (!dryRun) void queryClient.invalidateQueries();
    },
  });
  const last = run.variables;

  return {
    fileName: last?.file.name,
    report,
    running: run.isPending ? { dryRun: run.variables.dryRun, percent } : null,
    error: run.isError ? errorMessage(run.error) : undefined,
    preview: (file) => {
      setReport(null);
      run.mutate({ file, mapping: {}, dryRun: true });
    },
    mapColumn: (index, field) => {
      if (!last || !report) return;
      // A field comes from one column, so the column that had it lets go.
      const columns = report.columns.map((column) => {
        if (column.index === index) return { ...column, field };
        return column.field === field ? { ...column, field: null } : column;
      });
      setReport({ ...report, columns });
      const mapping = Object.fromEntries(columns.map((column) => [column.index, column.field]));
      run.mutate({ ...last, mapping, dryRun: true });
    },
    confirm: () => last && run.mutate({ ...last, dryRun: false }),
    startOver: () => {
      preview.current?.abort();
      setReport(null);
      run.reset();
    },
  };
}
