import { queryOptions, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api, unwrap } from '@/api/client';
import { queryClient } from '@/api/query-client';
import { useUser } from '@/api/session';
import { LoadError } from '@/components/load-error';
import { Card, CardTitle } from '@/components/ui/card';
import { formatDate } from '@/lib/format';
import { MailSwitch } from './mail-switch';

const preferencesQuery = queryOptions({
  queryKey: ['mail-preferences'],
  queryFn: async () => {
    const [{ weeklyDigest }, { isOn }, news] = await Promise.all([
      unwrap(api.GET('/api/mail/preferences')),
      unwrap(api.GET('/api/mail/practice-reminders')),
      unwrap(api.GET('/api/mail/news')),
    ]);
    return { weeklyDigest, reminders: isOn, news };
  },
  staleTime: 0,
});

async function saveDigest(weeklyDigest: boolean): Promise<void> {
  await unwrap(api.PUT('/api/mail/preferences', { body: { weeklyDigest } }));
  queryClient.setQueryData(preferencesQuery.queryKey, (it) => it && { ...it, weeklyDigest });
}

async function saveReminders(isOn: boolean): Promise<void> {
  await unwrap(api.PUT('/api/mail/practice-reminders', { body: { isOn } }));
  queryClient.setQueryData(preferencesQuery.queryKey, (it) => it && { ...it, reminders: isOn });
}

async function saveNews(isOn: boolean): Promise<void> {
  const news = await unwrap(api.PUT('/api/mail/news', { body: { isOn } }));
  queryClient.setQueryData(preferencesQuery.queryKey, (it) => it && { ...it, news });
}

function newsHint(agreedAt: string | null | undefined, isVerified: boolean): string {
  return [
    'Letters from the coach who runs this site, which may include offers.',
    agreedAt && `You agreed on ${formatDate(agreedAt)}.`,
    !isVerified && 'None is sent until your address is confirmed.',
  ]
    .filter(Boolean)
    .join(' ');
}

export function MailCard(): ReactNode {
  const isVerified = useUser()?.emailVerified ?? true;
  const query = useQuery(preferencesQuery);
  if (!query.data && query.isError)
    return <LoadError what="your email preferences" query={query} />;
  return (
    <Card>
      <CardTitle>Email Preferences</CardTitle>
      <MailSwitch
        label="Weekly digest"
        hint="One email a week, and only when there are new drills."
        isOn={query.data?.weeklyDigest}
        save={saveDigest}
      />
      <MailSwitch
        label="Practice reminders"
        hint="On the morning of each of your teams’ practices: what it is, and what to bring."
        isOn={query.data?.reminders}
        save={saveReminders}
      />
      <MailSwitch
        label="News"
        hint={newsHint(query.data?.news.agreedAt, isVerified)}
        isOn={query.data?.news.isOn}
        save={saveNews}
      />
    </Card>
  );
}
