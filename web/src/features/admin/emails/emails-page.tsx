import type { ReactNode } from 'react';
import { Tabs, TabsContent, TabsList, TabsTrigger } from '@/components/ui/tabs';
import { ManualWelcomeCard } from '../shared/manual-welcome-card';
import { PageHeading } from '../shared/page-heading';
import { useTableParams } from '../shared/use-table-params';
import { MailLog } from './mail-log';
import { MailSummary } from './mail-summary';
import { TemplateList } from './template-list';

export default function EmailsPage(): ReactNode {
  const { choice, set } = useTableParams();
  const tab = choice('tab', ['templates', 'welcome']) ?? 'log';
  return (
    <>
      <PageHeading title="Email Tools" description="What the site sends, and in which words." />
      <MailSummary />
      <Tabs
        value={tab}
        activationMode="manual"
        onValueChange={(next) => set({ tab: next === 'log' ? '' : next })}
      >
        <TabsList aria-label="Email tools" className="sm:max-w-md">
          <TabsTrigger value="log">Log</TabsTrigger>
          <TabsTrigger value="templates">Templates</TabsTrigger>
          <TabsTrigger value="welcome">Welcome</TabsTrigger>
        </TabsList>
        <TabsContent value="log">
          <MailLog />
        </TabsContent>
        <TabsContent value="templates">
          <TemplateList />
        </TabsContent>
        <TabsContent value="welcome">
          <ManualWelcomeCard className="max-w-2xl" />
        </TabsContent>
      </Tabs>
    </>
  );
}
