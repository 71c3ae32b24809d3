import { type Html, html } from '../../kernel/html';
import {
  coverOf,
  heroSource,
  IMAGE_SIZES,
  type ImageSource,
  MEDIA_PREFIX,
  thumbnailSource,
} from '../../shared/media/addresses';
import type { FirstAnswers, Landing } from './first-data';
import type { BuiltPage } from './web-build';

type Picture = ImageSource & { sizes: string };

/** The largest picture on a phone's first screen. */
function leadPicture({ route }: Landing, { site, list, drill }: FirstAnswers): Picture | null {
  if (route === 'home')
    return site.heroUrl ? { ...heroSource(site.heroUrl), sizes: IMAGE_SIZES.backdrop } : null;
  const shown = route === 'library' ? list?.page.items[0] : drill;
  // An open diagram is drawn by the page itself.
  if (!shown || (route === 'drill' && shown.hasDiagram && !shown.locked)) return null;
  const picture = route === 'drill' ? coverOf(shown) : shown.thumbnail;
  // A picture on another site is not preloaded, because the page fetches it without a referrer.
  if (!picture.startsWith(MEDIA_PREFIX)) return null;
  return {
    ...thumbnailSource(picture),
    sizes: route === 'library' ? IMAGE_SIZES.card : IMAGE_SIZES.player,
  };
}

function imageLink({ src, srcSet, sizes }: Picture): Html {
  const choices = srcSet ? html`imagesrcset="${srcSet}" imagesizes="${sizes}"` : '';
  return html`<link rel="preload" as="image" href="${src}" ${choices} fetchpriority="high" />`;
}

/** Preload tags for what the browser would otherwise find only after running the app. */
export function preloads(
  { scripts, fonts }: BuiltPage,
  landing: Landing | undefined,
  data: FirstAnswers | null,
): Html {
  const picture = landing && data && leadPicture(landing, data);
  return html`${[
    ...scripts.map(
      (href) => html`<link rel="modulepreload" fetchpriority="low" crossorigin href="${href}" />`,
    ),
    ...fonts.map((href) => html`<link rel="preload" as="font" crossorigin href="${href}" />`),
    ...(picture ? [imageLink(picture)] : []),
  ]}`;
}
