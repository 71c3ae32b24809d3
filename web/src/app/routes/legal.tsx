import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useMatch } from 'react-router-dom';
import { OWNER_PAGES } from '@shared/site/pages';
import { api, hasCode, unwrap } from '@/api/client';
import { useSite } from '@/api/site';
import { LoadError } from '@/components/load-error';
import NotFoundPage from '@/components/not-found-page';
import { PageMeta } from '@/components/page-meta';
import { Skeleton } from '@/components/ui/skeleton';
import { LegalText } from '@/features/legal/legal-text';
import { TrialTerms } from '@/features/membership/trial-terms';

export default function LegalRoute(): ReactNode {
  const page = useMatch('/terms') ? 'terms' : 'privacy';
  const { hasTerms, hasPrivacy } = useSite();
  const exists = page === 'terms' ? hasTerms : hasPrivacy;
  const query = useQuery({
    queryKey: ['site', 'pages', page],
    queryFn: () => unwrap(api.GET('/api/site/pages/{name}', { params: { path: { name: page } } })),
    enabled: exists,
  });
  if (!exists || hasCode(query.error, 'not_found')) return <NotFoundPage />;
  return (
    <article className="mx-auto flex w-full max-w-3xl flex-col gap-4 px-4 pt-8 sm:px-6 sm:pt-12">
      <PageMeta title={OWNER_PAGES[page]} indexed />
      <h1 className="text-4xl">{OWNER_PAGES[page]}</h1>
      {query.data ? (
        <>
          <LegalText text={query.data.text} />
          {page === 'terms' && <TrialTerms />}
        </>
      ) : query.isError ? (
        <LoadError what="this page" query={query} />
      ) : (
        <Skeleton className="h-72" />
      )}
    </article>
  );
}
