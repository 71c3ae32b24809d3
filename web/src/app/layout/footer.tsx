import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useSite } from '@/api/site';
import { FooterTopics } from '@/features/topics/footer-topics';

const linkClasses = 'min-w-11 py-3 font-medium hover:text-foreground hover:underline';

export function Footer(): ReactNode {
  const { name, portalLoginUrl, contactEmail, hasTerms, hasPrivacy } = useSite();
  const [year] = useState(() => new Date().getFullYear());
  return (
    <footer className="mt-12 border-t text-sm text-muted-foreground">
      <FooterTopics />
      <div className="page-width flex flex-wrap items-center justify-between gap-x-8 py-6">
        <nav aria-label="Footer" className="flex flex-wrap gap-x-4 sm:order-last sm:gap-x-6">
          <Link to="/drills" className={linkClasses}>
            Drills
          </Link>
          <Link to="/saved" className={linkClasses}>
            Saved
          </Link>
          <Link to="/account" className={linkClasses}>
            Account
          </Link>
          <Link
            to={portalLoginUrl ?? '/account'}
            target={portalLoginUrl ? '_blank' : undefined}
            rel="noreferrer"
            className={linkClasses}
          >
            Manage My Subscription
          </Link>
          {contactEmail && (
            <a href={`mailto:${contactEmail}`} className={linkClasses}>
              Contact
            </a>
          )}
          {hasTerms && (
            <Link to="/terms" className={linkClasses}>
              Terms
            </Link>
          )}
          {hasPrivacy && (
            <Link to="/privacy" className={linkClasses}>
              Privacy
            </Link>
          )}
        </nav>
        {/* At New Year, the server and the reader may not agree. */}
        <p className="min-w-0 py-3" suppressHydrationWarning>
          {`© ${year} ${name}. All rights reserved.`}
        </p>
      </div>
    </footer>
  );
}
