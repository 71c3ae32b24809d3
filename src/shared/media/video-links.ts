import { parseWebLink } from '../input/links';
import { isUploadKey } from './addresses';

/** How to play a drill's video. `watchUrl` always opens it in a tab of its own. */
export type VideoSource =
  | { kind: 'youtube' | 'vimeo' | 'drive'; embedUrl: string; watchUrl: string }
  | { kind: 'dropbox'; fileUrl: string; watchUrl: string }
  | { kind: 'file'; watchUrl: string }
  | { kind: 'page'; watchUrl: string };

export const EMBED_ORIGINS = {
  youtube: 'https://www.youtube-nocookie.com',
  vimeo: 'https://player.vimeo.com',
  drive: 'https://drive.google.com',
} as const;

export const VIDEO_HOSTS = {
  youtube: 'YouTube',
  vimeo: 'Vimeo',
  drive: 'Google Drive',
  dropbox: 'Dropbox',
} as const;

const YOUTUBE_HOST = /^(?:(?:www|m|music)\.)?(?:youtube\.com|youtube-nocookie\.com|youtu\.be)$/;
const VIMEO_HOST = /^(?:(?:www|player)\.)?vimeo\.com$/;
const DRIVE_HOST = /^(?:drive|drive\.usercontent)\.google\.com$/;
const DROPBOX_HOST = /^(?:www\.)?dropbox\.com$/;
const VIDEO_FILE = /\.(?:mp4|m4v|mov|webm|ogv)$/i;

/** Adds the scheme that people leave off when they type the link of a video host. */
export function completeVideoLink(text: string): string {
  const host = text.split('/', 1)[0]?.toLowerCase() ?? '';
  const isKnown = [YOUTUBE_HOST, VIMEO_HOST, DRIVE_HOST, DROPBOX_HOST].some((it) => it.test(host));
  return isKnown ? `https://${text}` : text;
}

/** Null when the text is neither an upload nor a web link. */
export function parseVideo(video: string): VideoSource | null {
  if (isUploadKey(video)) return { kind: 'file', watchUrl: video };
  const url = parseWebLink(completeVideoLink(video.trim()));
  if (!url) return null;
  return (
    youtube(url) ??
    vimeo(url) ??
    drive(url) ??
    dropbox(url) ?? { kind: VIDEO_FILE.test(url.pathname) ? 'file' : 'page', watchUrl: url.href }
  );
}

function youtube(link: URL): VideoSource | null {
  if (!YOUTUBE_HOST.test(link.hostname)) return null;
  // People add a start time by hand, with ? or & alike, and YouTube takes both.
  const url = new URL(link.href.replaceAll('?', '&').replace(/^([^#&]*)&/, '$1?'));
  const idInPath = url.hostname.endsWith('youtu.be')
    ? /^\/([^/]+)/
    : /^\/(?:shorts|embed|live|v|watch)\/([^/]+)/;
  const id = url.searchParams.get('v') ?? idInPath.exec(url.pathname)?.[1];
  // "videoseries" is the playlist player, and happens to be as long as a video's id.
  if (!id || !/^[\w-]{11}$/.test(id) || id === 'videoseries') return null;
  const start = startSeconds(url);
  return {
    kind: 'youtube',
    embedUrl: `${EMBED_ORIGINS.youtube}/embed/${id}?autoplay=1&playsinline=1&rel=0${start ? `&start=${start}` : ''}`,
    watchUrl: `https://www.youtube.com/watch?v=${id}${start ? `&t=${start}s` : ''}`,
  };
}

function vimeo(url: URL): VideoSource | null {
  if (!VIMEO_HOST.test(url.hostname)) return null;
  const match =
    /^(?:.*\/videos?|\/channels\/[^/]+|\/[^/]+\/review)?\/(\d+)(?:\/([0-9a-f]{6,}))?\/?$/.exec(
      url.pathname,
    );
  const id = match?.[1];
  if (!id) return null;
  // An unlisted video does not play without its hash.
  const hash = encodeURIComponent(match[2] ?? url.searchParams.get('h') ?? '');
  const start = startSeconds(url);
  const time = start ? `#t=${start}s` : '';
  return {
    kind: 'vimeo',
    embedUrl: `${EMBED_ORIGINS.vimeo}/video/${id}?${hash ? `h=${hash}&` : ''}autoplay=1&dnt=1${time}`,
    watchUrl: `https://vimeo.com/${id}${hash ? `/${hash}` : ''}${time}`,
  };
}

/** Drive refuses its files to other sites' players, so only its own player can show one. */
function drive(url: URL): VideoSource | null {
  if (!DRIVE_HOST.test(url.hostname)) return null;
  const isIdInQuery = /\/(?:open|uc|download)$/.test(url.pathname);
  const id = isIdInQuery
    ? url.searchParams.get('id')
    : /\/file(?:\/u\/\d+)?\/d\/([^/]+)/.exec(url.pathname)?.[1];
  if (!id || !/^[\w-]+$/.test(id)) return null;
  // Some older files open only with this key.
  const key = url.searchParams.get('resourcekey');
  const query = key ? `?resourcekey=${encodeURIComponent(key)}` : '';
  const file = `${EMBED_ORIGINS.drive}/file/d/${id}`;
  return { kind: 'drive', embedUrl: `${file}/preview${query}`, watchUrl: `${file}/view${query}` };
}

/** A shared link leads to a page, though it ends like a file. With `raw=1` it leads to the file. */
function dropbox(url: URL): VideoSource | null {
  if (!DROPBOX_HOST.test(url.hostname)) return null;
  const isShared = /^\/(?:s|sh|scl\/f[io])\//.test(url.pathname);
  if (!isShared || !VIDEO_FILE.test(url.pathname)) return { kind: 'page', watchUrl: url.href };
  const page = new URL(url);
  page.protocol = 'https:';
  // The rest stays: `rlkey` is what grants access.
  for (const name of ['dl', 'raw']) page.searchParams.delete(name);
  const file = new URL(page);
  file.searchParams.set('raw', '1');
  return { kind: 'dropbox', fileUrl: file.href, watchUrl: page.href };
}

/** Reads `90`, `90s`, `1m30s` or `1:30` from the query or the fragment. */
function startSeconds(url: URL): number {
  const time =
    url.searchParams.get('t') ??
    url.searchParams.get('start') ??
    new URLSearchParams(url.hash.slice(1)).get('t') ??
    '';
  const match =
    /^(?:(\d{1,3})h)?(?:(\d{1,4})m)?(?:(\d{1,6})(?:\.\d+)?s?)?$/.exec(time) ??
    /^(?:(\d{1,3}):)?(\d{1,4}):(\d{2})$/.exec(time);
  if (!match) return 0;
  const [, hours = 0, minutes = 0, seconds = 0] = match;
  return Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds);
}
