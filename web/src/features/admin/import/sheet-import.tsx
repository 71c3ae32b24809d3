import { FileSpreadsheet } from 'lucide-react';
import type { ReactNode } from 'react';
import { Notice } from '@/components/notice';
import { Button } from '@/components/ui/button';
import { Progress } from '@/components/ui/progress';
import { countOf } from '@/lib/format';
import { ColumnMapping } from './column-mapping';
import { DropZone } from './drop-zone';
import { ReportView } from './report-view';
import { type ImportKind, type SheetImport, useSheetImport } from './use-sheet-import';

function Running({ dryRun, percent }: NonNullable<SheetImport['running']>): ReactNode {
  const working = dryRun ? 'Checking the rows...' : 'Importing...';
  return (
    <div className="flex flex-col gap-2">
      <p role="status" className="text-sm font-semibold">
        {percent < 100 ? 'Sending the file...' : working}
      </p>
      <Progress aria-label="File sent" value={percent} />
    </div>
  );
}

/** One file's way from preview to import. */
export function SheetImporter({ kind }: { kind: ImportKind }): ReactNode {
  const sheet = useSheetImport(kind);
  const { fileName, report, running, error } = sheet;
  const failure = error && (
    <Notice tone="error" title={`“${fileName ?? ''}” was not imported`} className="wrap-anywhere">
      {error}
    </Notice>
  );

  if (!report && !running) {
    return (
      <div className="flex flex-col gap-4">
        {failure}
        <DropZone
          label="Choose a file"
          hint="Or drop it here: CSV, TSV or Excel (.xlsx), up to 200 MB. You see a preview before anything changes."
          accept=".csv,.tsv,.txt,.xlsx"
          onFiles={([file]) => file && sheet.preview(file)}
        />
      </div>
    );
  }

  const isImporting = running?.dryRun === false;
  const changes = report ? report.created + report.updated : 0;
  return (
    <div className="flex flex-col gap-4">
      <p className="flex items-center gap-2 font-semibold wrap-anywhere">
        <FileSpreadsheet className="size-5 shrink-0 text-primary" /> {fileName}
      </p>
      {report?.dryRun === false && (
        <Notice title="Import complete">The changes below are on the site now.</Notice>
      )}
      {report?.dryRun && (
        <ColumnMapping report={report} disabled={isImporting} onChange={sheet.mapColumn} />
      )}
      {report && <ReportView report={report} />}
      {running && <Running {...running} />}
      {failure}
      <div className="flex flex-wrap items-center gap-3">
        {report?.dryRun && changes > 0 && (
          <Button busy={running !== null} onClick={sheet.confirm}>
            Import {countOf(changes, 'row')}
          </Button>
        )}
        <Button variant="outline" busy={isImporting} onClick={sheet.startOver}>
          {report ? 'Choose another file' : 'Cancel'}
        </Button>
        {report?.dryRun && !running && (
          <p role="status" className="text-sm text-muted-foreground">
            {changes > 0
              ? 'This is a preview. Nothing has changed yet.'
              : 'There is nothing to import.'}
          </p>
        )}
      </div>
    </div>
  );
}
