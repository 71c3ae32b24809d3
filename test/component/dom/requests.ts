/** A new one each time: a shared promise would keep every page that waits on it in memory. */
const never = () => new Promise(() => {});

/**
 * Gives a window `fetch` and `XMLHttpRequest`. They are Node's `fetch` with what a browser adds:
 * relative addresses, cookies and the Origin header. `send` decides what becomes of each request.
 */
export function addRequests(window, cookieJar, send, closed) {
  class PageRequest extends Request {
    constructor(input, { signal, ...init } = {}) {
      // Node accepts only its own kind of signal.
      const controller = new AbortController();
      if (signal?.aborted) controller.abort();
      signal?.addEventListener('abort', () => controller.abort());
      super(input instanceof Request ? input : new URL(String(input), window.location.href), {
        ...init,
        ...(signal && { signal: controller.signal }),
      });
    }
  }

  async function toServer(request) {
    const response = await fetch(request);
    for (const cookie of response.headers.getSetCookie())
      cookieJar.setCookieSync(cookie, request.url);
    return response;
  }

  async function pageFetch(input, init) {
    const request = new PageRequest(input, init);
    const cookies = cookieJar.getCookieStringSync(request.url);
    if (cookies) request.headers.set('Cookie', cookies);
    if (request.method !== 'GET') request.headers.set('Origin', window.location.origin);
    try {
      const response = await send(request, toServer);
      return closed.aborted ? never() : response;
    } catch (cause) {
      if (closed.aborted) return never();
      if (request.signal.aborted) throw new window.DOMException('Aborted', 'AbortError');
      throw new TypeError('Failed to fetch', { cause });
    }
  }

  /** As much as the app's uploads use. jsdom's own would bypass `send`. */
  class XMLHttpRequest {
    upload = {};
    #controller = new AbortController();
    #headers = new Headers();
    #answer;

    open(method, url) {
      Object.assign(this, { method, url });
    }

    setRequestHeader(name, value) {
      this.#headers.set(name, value);
    }

    getResponseHeader(name) {
      return this.#answer.headers.get(name);
    }

    async send(body) {
      const { signal } = this.#controller;
      try {
        const init = { method: this.method, headers: this.#headers, body, signal };
        const answer = (this.#answer = await pageFetch(this.url, init));
        if (this.responseType === 'json') this.response = await answer.json().catch(() => null);
        else this.responseText = await answer.text();
        this.status = answer.status;
      } catch (error) {
        if (!signal.aborted) this.onerror(error);
        return;
      }
      if (!signal.aborted) this.onload();
    }

    abort() {
      if (this.status || this.#controller.signal.aborted) return;
      this.#controller.abort();
      this.onabort?.();
    }
  }

  Object.assign(window, {
    Headers,
    Response,
    XMLHttpRequest,
    Request: PageRequest,
    fetch: (input, init) => (closed.aborted ? never() : pageFetch(input, init)),
  });
}
