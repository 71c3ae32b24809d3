import { FileSpreadsheet } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { Notice } from '@/components/notice';
import { Button } from '@/components/ui/button';
import { Progress } from '@/components/ui/progress';
import { countOf } from '@/lib/format';
import { FilePicker } from '../shared/file-picker';
import { ColumnMapping } from './column-mapping';
import type { Report } from './choices';
import { DropZone } from './drop-zone';
import { ReportView } from './report-view';
import {
  type Failure,
  type ImportKind,
  type SheetImport,
  useSheetImport,
} from './use-sheet-import';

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

const ACCEPT = '.csv,.tsv,.txt,.xlsx';

function Failed({
  fileName = '',
  failure: { message, stage },
}: {
  fileName?: string;
  failure: Failure;
}): ReactNode {
  const isUnknown = stage === 'unknown';
  return (
    <Notice
      tone="error"
      title={
        isUnknown
          ? `The import of “${fileName}” was not confirmed`
          : `“${fileName}” was not imported`
      }
      className="wrap-anywhere"
    >
      {message}{' '}
      {isUnknown && 'It may have gone through. Importing again is safe: nothing is added twice.'}
    </Notice>
  );
}

function Finished({ created, updated, skipped }: Report): ReactNode {
  return (
    <Notice title="Import complete">
      {created + updated > 0 ? 'The changes below are saved.' : 'Nothing was changed.'}
      {skipped > 0 && ` ${countOf(skipped, 'row')} ${skipped === 1 ? 'was' : 'were'} skipped.`}
    </Notice>
  );
}

/** Takes one file from its preview to its import. */
export function SheetImporter({ kind }: { kind: ImportKind }): ReactNode {
  const sheet = useSheetImport(kind);
  const picker = useRef<HTMLInputElement>(null);
  const { fileName, report, choices, running, failure } = sheet;
  const failed = failure && <Failed fileName={fileName} failure={failure} />;

  if (!report && !running) {
    return (
      <div className="flex flex-col gap-4">
        {failed}
        <DropZone
          label="Choose a file"
          hint="Or drop it here: CSV, TSV or Excel (.xlsx), up to 200 MB. You see a preview before anything changes."
          accept={ACCEPT}
          onFiles={([chosen]) => chosen && sheet.preview(chosen.file)}
        />
      </div>
    );
  }

  const isImporting = running?.dryRun === false;
  const changes = report ? report.created + report.updated : 0;
  const onChoose = isImporting ? undefined : sheet.choose;
  // Only what the preview shows may be imported.
  const isCurrent =
    report?.dryRun && failure?.stage !== 'preview' && failure?.stage !== 'changed-file';
  return (
    <div className="flex flex-col gap-4">
      <p className="flex items-center gap-2 font-semibold wrap-anywhere">
        <FileSpreadsheet className="size-5 shrink-0 text-primary" /> {fileName}
      </p>
      {report?.dryRun === false && <Finished {...report} />}
      {report?.dryRun && <ColumnMapping report={report} choices={choices} onChoose={onChoose} />}
      {report && <ReportView report={report} choices={choices} onChoose={onChoose} />}
      {running && <Running {...running} />}
      {failed}
      <div className="flex flex-wrap items-center gap-3">
        {isCurrent && changes > 0 && (
          <Button busy={running !== null} onClick={sheet.confirm}>
            Import {countOf(changes, 'row')}
          </Button>
        )}
        {failure?.stage === 'preview' && (
          <Button onClick={() => sheet.choose(choices)}>Preview again</Button>
        )}
        {failure?.stage === 'changed-file' && (
          <>
            <Button onClick={() => picker.current?.click()}>Choose it again</Button>
            <FilePicker
              ref={picker}
              accept={ACCEPT}
              onPick={([file]) => file && sheet.previewMended(file)}
            />
          </>
        )}
        <Button variant="outline" busy={isImporting} onClick={sheet.startOver}>
          {report ? 'Choose another file' : 'Cancel'}
        </Button>
        {isCurrent && !running && !failure && (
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
