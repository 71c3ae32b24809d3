import type { ReactNode } from 'react';
import { Tabs, TabsContent, TabsList, TabsTrigger } from '@/components/ui/tabs';
import { ExportLink } from '../shared/export-link';
import { PageHeading } from '../shared/page-heading';
import { Panel } from '../shared/panel';
import { useTableParams } from '../shared/use-table-params';
import { DrillFiles } from './drill-files';
import { OlderPrices } from './older-prices';
import { SheetImporter } from './sheet-import';

// Both tabs stay mounted, so that looking at one does not stop an upload in the other.
const TAB = 'flex flex-col gap-6 data-[state=inactive]:hidden';

export default function ImportPage(): ReactNode {
  const params = useTableParams();
  return (
    <>
      <PageHeading
        title="Import"
        description="Bring in what you already have. Importing a file twice is safe."
      >
        <ExportLink path="/api/admin/imports/drill-template.csv">Template</ExportLink>
        <ExportLink path="/api/admin/exports/drills.csv">Export Drills</ExportLink>
      </PageHeading>
      <Tabs
        value={params.choice('tab', ['members']) ?? 'drills'}
        onValueChange={(tab) => params.set({ tab })}
        className="flex flex-col gap-2"
      >
        <TabsList className="max-w-sm">
          <TabsTrigger value="drills">Drills</TabsTrigger>
          <TabsTrigger value="members">Members</TabsTrigger>
        </TabsList>
        <TabsContent forceMount value="drills" className={TAB}>
          <Panel
            title="1. Spreadsheet"
            description="One drill in each row. Only a title is needed, and a column that you leave out changes nothing."
          >
            <SheetImporter kind="drills" />
          </Panel>
          <Panel
            title="2. PDFs, thumbnails and videos"
            description="Each goes to the drill that names it in the spreadsheet, or whose title or slug is the file’s name. A video that matches none becomes a draft."
          >
            <DrillFiles />
          </Panel>
        </TabsContent>
        <TabsContent forceMount value="members" className={TAB}>
          <p className="text-muted-foreground">
            For tables exported from the hosted version, in this order. Nobody is mailed, and nobody
            has to register or pay again.
          </p>
          <Panel
            title="1. Users"
            description="The auth.users table. Members keep their passwords and join dates."
          >
            <SheetImporter kind="users" />
          </Panel>
          <Panel title="2. Admins" description="The user_roles table.">
            <SheetImporter kind="roles" />
          </Panel>
          <Panel
            title="3. Older prices"
            description="If members still pay a Stripe price that you no longer sell, name it here. It counts as Pro for good."
          >
            <OlderPrices />
          </Panel>
          <Panel
            title="4. Subscribers"
            description="The subscribers table. Each keeps their paid time and is linked to their Stripe customer."
          >
            <SheetImporter kind="subscribers" />
          </Panel>
          <Panel
            title="5. Download history"
            description="The download_events table. Import your drills first."
          >
            <SheetImporter kind="download-events" />
          </Panel>
        </TabsContent>
      </Tabs>
    </>
  );
}
