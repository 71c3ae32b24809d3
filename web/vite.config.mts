import { fileURLToPath } from 'node:url';
import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { offlineBuild } from './offline-build.mts';

const folder = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

// The Host header is passed on unchanged, so that the server's origin check sees one site.
const api = { target: `http://127.0.0.1:${process.env.DEV_API_PORT ?? 3001}`, changeOrigin: false };

export default defineConfig({
  plugins: [react(), tailwindcss(), offlineBuild()],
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
  },
});
