import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { format } from 'node:util';
import { compileFunction } from 'node:vm';
import { JSDOM, VirtualConsole } from 'jsdom';
import { bundleApp } from './bundle-app';
import { speedUpLabels } from './labels';
import { addMissingApis } from './missing-apis';
import { addRequests } from './requests';
import { speedUpSelectors } from './selectors';
import { addStyles } from './styles';

const html = readFileSync(join(__dirname, '../../../web/index.html'), 'utf8');

let source: string;
let app: { globals: string[]; run: ReturnType<typeof compileFunction> };

/** Reads the app, once for each worker. */
export async function loadApp() {
  source ??= await bundleApp();
}

/**
 * Runs the app as a function, whose parameters are the window's globals and hide all of Node's. In a
 * context of its own, as jsdom would run a script, V8 would warm it up anew at every page load.
 */
function runApp(window) {
  if (!app) {
    const owners = [globalThis, window, window.EventTarget.prototype];
    const globals = [...new Set(owners.flatMap(Object.getOwnPropertyNames))].filter(
      (name) => /^\w+$/.test(name) && !/^(undefined|eval)$/.test(name),
    );
    app = { globals, run: compileFunction(source, globals, { filename: 'web-app.js' }) };
  }
  window.globalThis = window;
  app.run(...app.globals.map((name) => window[name]));
}

/** Starts the app in a new window. `prepare` gets the window before any of the app's code runs. */
export function openWindow({ url, cookieJar, send, onError, prepare }) {
  const virtualConsole = new VirtualConsole();
  virtualConsole.on('error', (...parts) => onError(format(...parts)));
  virtualConsole.on('jsdomError', (error) => onError(format(error.cause ?? error.detail ?? error)));
  const { window } = new JSDOM(html, { url, cookieJar, virtualConsole, pretendToBeVisual: true });
  const closing = new AbortController();
  addMissingApis(window, closing.signal);
  addRequests(window, cookieJar, send, closing.signal);
  addStyles(window);
  speedUpLabels(window);
  speedUpSelectors(window);
  prepare(window);
  runApp(window);

  function close() {
    closing.abort();
    window.close();
  }
  return { window, close };
}
