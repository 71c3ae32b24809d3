import type { ReactNode } from 'react';
import type { Schemas } from '@/api/client';
import { Finding, Findings } from './findings';

const FILE_KINDS = { pdf: 'PDF', video: 'video', thumbnail: 'thumbnail' };

/** The files that drills still wait for. */
export function WaitingLists({
  missing,
  oldHost,
  open,
}: Schemas['FileStatus'] & { open?: boolean }): ReactNode {
  return (
    <>
      <Findings
        open={open}
        title="Missing files"
        advice="The spreadsheet names these. Add them in step 2. Until then, a drill with steps or a diagram has a generated card, and one with a diagram has its picture."
        items={missing}
      >
        {({ fileName, kind, title }) => (
          <Finding name={fileName}>
            {FILE_KINDS[kind]} for “{title}”
          </Finding>
        )}
      </Findings>
      <Findings
        open={open}
        title="Still on the old host"
        advice="These stop working when that site closes. Add the files in step 2."
        items={oldHost}
      >
        {({ title, kind, url }) => (
          <Finding name={title}>
            {FILE_KINDS[kind]} at {url}
          </Finding>
        )}
      </Findings>
    </>
  );
}
