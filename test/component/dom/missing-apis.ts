const MEDIA = {
  '(min-width: 48rem)': true,
  '(prefers-reduced-motion: reduce)': true,
};

/** With no layout, nothing changes size or comes into view. */
class IdleObserver {
  observe() {}
  unobserve() {}
  disconnect() {}
}

function nothing() {}

/** What the app expects of a desktop browser and jsdom lacks. */
export function addMissingApis(window, closed) {
  const nextTask = (work) => setImmediate(() => closed.aborted || work());
  const PageFormData = window.FormData;

  Object.assign(window, {
    AudioContext: class {
      resume = async () => {};
    },
    Blob,
    File,
    OscillatorNode: class {
      connect() {}
      start() {}
      stop() {}
    },
    // Node's can be sent, but only jsdom's can read a form, as React does when a submit navigates.
    FormData: class extends FormData {
      constructor(form) {
        super();
        if (form) for (const [name, value] of new PageFormData(form)) this.append(name, value);
      }
    },
    TextDecoder,
    TextEncoder,
    structuredClone,
    IntersectionObserver: IdleObserver,
    ResizeObserver: IdleObserver,
    // Node's own would keep the process alive, and React working, after the window has closed.
    MessageChannel: class {
      port1 = {};
      port2 = { postMessage: (data) => nextTask(() => this.port1.onmessage({ data })) };
    },
    matchMedia: (media) =>
      Object.assign(new window.EventTarget(), { media, matches: MEDIA[media] ?? false }),
    scrollBy: nothing,
    scrollTo: nothing,
  });
  Object.assign(window.Element.prototype, {
    hasPointerCapture: () => false,
    releasePointerCapture: nothing,
    scrollIntoView: nothing,
    scrollTo: nothing,
    setPointerCapture: nothing,
  });
  Object.assign(window.HTMLMediaElement.prototype, { load: nothing, pause: nothing });
  window.performance.getEntriesByType = () => [{ type: 'navigate' }];
}
