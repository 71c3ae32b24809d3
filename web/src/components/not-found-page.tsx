import { FlagTriangleRight } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { ButtonLink } from './button-link';
import { MessagePage } from './message-page';
import { PageMeta } from './page-meta';

export default function NotFoundPage(): ReactNode {
  const { pathname } = useLocation();
  useEffect(() => console.warn('404: no page at', pathname), [pathname]);
  return (
    <MessagePage
      icon={FlagTriangleRight}
      title="Oops! Page not found"
      text="That one went out of play."
    >
      <PageMeta title="Page Not Found" />
      <ButtonLink to="/">Return to Home</ButtonLink>
    </MessagePage>
  );
}
