import { fileURLToPath } from 'node:url';
import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { compression } from 'vite-plugin-compression2';
import { offlineBuild } from './offline-build.mts';

const folder = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

// The Host header is passed on unchanged, so that the server's origin check sees one site.
const api = { target: `http://127.0.0.1:${process.env.DEV_API_PORT ?? 3001}`, changeOrigin: false };

// Left alone, the pages that visitors arrive on would each need some forty small files. A group
// holds the modules that it names and what they import, less what an earlier group holds.
const GROUPS = {
  cards: [
    ...['drill-grid', 'drill-card-with-actions', 'downloads-left'],
    ...['search-box', 'load-error', 'notice', 'ui/select'],
    ...['api/drills', 'drills/categories', 'useInfiniteQuery'],
    ...[
      'search-x',
      'arrow-right',
      'x',
      'chevron-right',
      'pencil',
      'sliders-horizontal',
      'flag-triangle-right',
    ].map((it) => `icons/${it}`),
  ],
  'drill-parts': [
    ...[
      'drill-instructions',
      'video-player',
      'locked-teaser',
      'locked-diagram',
      'paper-choice',
      'use-on-screen',
    ],
    ...['arrow-left', 'arrow-down', 'clipboard-list', 'users-round'].map((it) => `icons/${it}`),
    ...['icons/minus', 'icons/copy-plus'],
  ],
  kit: ['planning/kit'],
  'planner-form': ['planner-form'],
  'diagram-player': ['diagram-player', 'diagram/validate'],
  tabs: ['ui/tabs'],
};
const named = (modules: string[]): RegExp => new RegExp(`/(${modules.join('|')})\\.[mjtsx]+$`);
const groups = [
  { name: 'boot', tags: ['$initial' as const] },
  { name: 'app', test: /\/src\/main\.tsx$/ },
  ...Object.entries(GROUPS).map(([name, modules]) => ({ name, test: named(modules) })),
  // What most of the other pages need, and the service worker stores.
  { name: 'dialogs', test: named(['ui/dialog', 'confirm-dialog', 'ask-to-confirm']) },
  { name: 'menus', test: named(['ui/dropdown-menu']) },
  { name: 'icons', test: /\/lucide-react\//, minShareCount: 2 },
].map((group, index, all) => ({ ...group, priority: all.length - index }));

/** Has V8 compile these files in the background as they arrive, not bit by bit on the main thread. */
const compileEarly: Plugin = {
  name: 'compile-early',
  // The comment must come first, and Vite writes its table of imports above any banner.
  generateBundle: {
    order: 'post',
    handler(_options, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type === 'chunk' && (file.name === 'app' || file.name in GROUPS))
          file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
      }
    },
  },
};

const precompress = compression({
  algorithms: ['brotliCompress', 'gzip'],
  include: /^assets\/.*\.(js|css)$/,
});

export default defineConfig({
  plugins: [react(), tailwindcss(), compileEarly, offlineBuild(), precompress],
  resolve: { alias: { '@shared': folder('../src/shared'), '@': folder('src') } },
  server: {
    host: '127.0.0.1',
    port: Number(process.env.DEV_WEB_PORT ?? 3000),
    strictPort: true,
    proxy: {
      '/api': api,
      '/media': api,
      '/sitemap.xml': api,
      '/robots.txt': api,
      '/manifest.webmanifest': api,
    },
    // The default is the whole project, which would serve the data folder and its private PDFs.
    fs: { allow: [folder('.'), folder('../src/shared'), folder('../node_modules')] },
  },
  build: {
    // The content security policy allows no data: fonts.
    assetsInlineLimit: 0,
    manifest: true,
    reportCompressedSize: false,
    rolldownOptions: { output: { codeSplitting: { groups } } },
  },
});
