import { useEffect } from 'react';
import { useLocation } from 'react-router-dom';
import { appIconUrl } from '@shared/site/app-icons';
import { documentTitle, summarize } from '@shared/site/pages';
import { useHeroImage, useSite } from '@/api/site';

interface PageMetaProps {
  title: string | null;
  description?: string;
  image?: string;
  indexed?: boolean;
  canonical?: string;
}

function headElement(tag: 'meta' | 'link', key: string, name: string): Element {
  const found = document.head.querySelector(`${tag}[${key}="${name}"]`);
  if (found) return found;
  const created = document.head.appendChild(document.createElement(tag));
  created.setAttribute(key, name);
  return created;
}

/** The server writes the first page's tags. This keeps them true as the visitor moves on. */
export function PageMeta(props: PageMetaProps): null {
  const site = useSite();
  const hero = useHeroImage();
  const { pathname } = useLocation();
  const { title, description = '', image = '', indexed, canonical: path = pathname } = props;

  useEffect(() => {
    const canonical = headElement('link', 'rel', 'canonical');
    // The server knows the site's public address, which may not be the one in use.
    const base = canonical.getAttribute('href') ?? window.location.href;
    const url = new URL(base).origin + path;
    const fullTitle = documentTitle(title, site.name, site.headline);
    const summary = summarize(description) || site.description;
    const picture = new URL(image || hero, base).href;

    // It describes the page that the server sent. Crawlers ask the server for every page.
    if (url !== base)
      for (const data of document.querySelectorAll('[type="application/ld+json"]')) data.remove();
    document.title = fullTitle;
    canonical.setAttribute('href', url);
    const tags = {
      description: summary,
      robots: indexed ? 'index' : 'noindex',
      'og:title': fullTitle,
      'og:description': summary,
      'og:url': url,
      'og:image': picture,
      'twitter:title': fullTitle,
      'twitter:description': summary,
      'twitter:image': picture,
    };
    for (const [name, content] of Object.entries(tags)) {
      headElement('meta', name.startsWith('og:') ? 'property' : 'name', name).setAttribute(
        'content',
        content,
      );
    }
  }, [title, description, image, hero, indexed, path, site]);

  useEffect(() => {
    const icon = headElement('link', 'rel', 'icon');
    icon.setAttribute('type', site.logoUrl ? 'image/png' : 'image/svg+xml');
    icon.setAttribute('href', site.logoUrl ?? '/static/icon.svg');
    const homeScreenIcon = headElement('link', 'rel', 'apple-touch-icon');
    homeScreenIcon.setAttribute('href', appIconUrl('apple-touch-icon', site.logoUrl));
  }, [site.logoUrl]);

  return null;
}
