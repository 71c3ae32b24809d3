import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { format } from 'node:util';
import type { Script } from 'node:vm';
import { JSDOM, VirtualConsole } from 'jsdom';
import { bundleApp } from './bundle-app';
import { speedUpLabels } from './labels';
import { addMissingApis } from './missing-apis';
import { addRequests } from './requests';
import { speedUpSelectors } from './selectors';
import { addStyles } from './styles';

const html = readFileSync(join(__dirname, '../../../web/index.html'), 'utf8');

let app: Script;

/** Compiles the app, once for each worker. */
export async function loadApp() {
  app ??= await bundleApp();
}

/** Starts the app in a new window. `prepare` gets the window before any of the app's code runs. */
export function openWindow({ url, cookieJar, send, onError, prepare }) {
  const virtualConsole = new VirtualConsole();
  virtualConsole.on('error', (...parts) => onError(format(...parts)));
  virtualConsole.on('jsdomError', (error) => onError(format(error.cause ?? error.detail ?? error)));
  const dom = new JSDOM(html, {
    url,
    cookieJar,
    virtualConsole,
    runScripts: 'outside-only',
    pretendToBeVisual: true,
  });
  const { window } = dom;
  const closing = new AbortController();
  addMissingApis(window, closing.signal);
  addRequests(window, cookieJar, send, closing.signal);
  addStyles(window);
  speedUpLabels(window);
  speedUpSelectors(window);
  prepare(window);
  app.runInContext(dom.getInternalVMContext());

  function close() {
    closing.abort();
    window.close();
  }
  return { window, close };
}
