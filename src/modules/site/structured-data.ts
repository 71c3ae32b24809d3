// JSON-LD in schema.org's terms. It is made from what a guest sees, whoever asks for the page.
import { findCategory } from '../../shared/drills/categories';
import { coverOf } from '../../shared/media/addresses';
import { parseVideo } from '../../shared/media/video-links';
import { drillPath, PAID_PART_CLASS, summarize } from '../../shared/site/pages';
import { type Topic, topicHeading, topicPath, trailTo } from '../../shared/site/topics';
import type { DrillView } from '../catalog';

export type Thing = { '@type': string } & Record<string, unknown>;

interface Site {
  siteName: string;
  siteUrl: string;
}

interface Link {
  name: string;
  path: string;
}

function absolute(address: string, { siteUrl }: Site): string {
  return new URL(address, siteUrl).href;
}

export function website({ siteName, siteUrl }: Site): Thing {
  return { '@type': 'WebSite', name: siteName, url: `${siteUrl}/` };
}

function breadcrumbs(trail: Link[], site: Site): Thing {
  return {
    '@type': 'BreadcrumbList',
    itemListElement: [{ name: site.siteName, path: '/' }, ...trail].map(({ name, path }, at) => ({
      '@type': 'ListItem',
      position: at + 1,
      name,
      item: absolute(path, site),
    })),
  };
}

function trailOf(topic: Topic): Link[] {
  const own = { name: topicHeading(topic), path: topicPath(topic) };
  return (topic.category ?? topic.age) ? [...trailTo(topic), own] : trailTo(topic);
}

/** The drills that the page starts with. The library itself is the topic that names nothing. */
export function aboutList(topic: Topic, drills: DrillView[], site: Site): Thing[] {
  const trail = trailOf(topic);
  const listed = drills.filter(({ published }) => published);
  const list = {
    '@type': 'ItemList',
    name: trail.at(-1)?.name,
    numberOfItems: listed.length,
    itemListElement: listed.map(({ id, title }, at) => ({
      '@type': 'ListItem',
      position: at + 1,
      name: title,
      url: absolute(drillPath(id), site),
    })),
  };
  return [breadcrumbs(trail, site), ...(listed.length > 0 ? [list] : [])];
}

export function aboutDrill(drill: DrillView, site: Site): Thing[] {
  const { title, description, thumbnail, isPro } = drill;
  const path = drillPath(drill.id);
  const trail = trailOf({ category: findCategory(drill.categories[0] ?? '') });
  const owner = { '@type': 'Organization', name: site.siteName, url: `${site.siteUrl}/` };
  const article = {
    '@type': 'Article',
    headline: title,
    description: summarize(description) || undefined,
    url: absolute(path, site),
    image: thumbnail ? absolute(thumbnail, site) : undefined,
    datePublished: drill.firstPublishedAt ?? drill.createdAt,
    dateModified: drill.updatedAt,
    author: owner,
    publisher: owner,
    isAccessibleForFree: !isPro,
    ...(isPro && {
      hasPart: {
        '@type': 'WebPageElement',
        isAccessibleForFree: false,
        cssSelector: `.${PAID_PART_CLASS}`,
      },
    }),
  };
  return [breadcrumbs([...trail, { name: title, path }], site), article, ...videos(drill, site)];
}

function duration(seconds: number | null): string | undefined {
  return seconds === null ? undefined : `PT${Math.max(1, Math.round(seconds))}S`;
}

/** Search engines refuse a video without a picture. A link to a mere web page is no video to them. */
function videos(drill: DrillView, site: Site): Thing[] {
  const { title, playback } = drill;
  const source = parseVideo(drill.video);
  const cover = coverOf(drill);
  if (!source || source.kind === 'page' || playback === null || !cover) return [];
  const video = {
    '@type': 'VideoObject',
    name: title,
    description: summarize(drill.description) || title,
    thumbnailUrl: absolute(cover, site),
    uploadDate: drill.firstPublishedAt ?? drill.createdAt,
    isAccessibleForFree: true,
  };
  if ('embedUrl' in source) return [{ ...video, embedUrl: source.embedUrl }];
  if (!playback)
    return [{ ...video, contentUrl: 'fileUrl' in source ? source.fileUrl : source.watchUrl }];
  const open = {
    ...video,
    contentUrl: absolute(playback.url, site),
    duration: duration(playback.seconds),
  };
  if (!playback.isPreview) return [open];
  return [
    { ...video, duration: duration(playback.wholeSeconds), isAccessibleForFree: false },
    { ...open, name: `${title} (preview)` },
  ];
}
