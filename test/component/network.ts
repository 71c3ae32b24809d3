/** A method and a path, as in `GET /api/admin/drills`, or a pattern for the two. No query. */
type Route = string | RegExp;
type Send = () => Promise<Response>;
type Handler = (send: Send, request: Request) => Response | Promise<Response>;

interface Exchange {
  route: string;
  request: Request;
  /** Both are there once the page has its answer. `body` is only for JSON. */
  status?: number;
  body?: ReturnType<typeof JSON.parse>;
}

const matches = (route: Route, asked: string) =>
  typeof route === 'string' ? route === asked : route.test(asked);

/** Stands between a test's pages and the site. A request passes untouched unless a rule names it. */
export class Network {
  private rules: { route: Route; handler: Handler; times: number }[] = [];
  private allowed: { route: Route; status: number }[] = [];
  private exchanges: Exchange[] = [];
  private underWay = new Set<Promise<unknown>>();

  constructor(private readonly report: (problem: string) => void) {}

  /** Answers in the site's place; `send` asks the site. Returns the function that ends the rule. */
  intercept(route: Route, handler: Handler, { times = Infinity } = {}) {
    const rule = { route, handler, times };
    this.rules.unshift(rule);
    return () => void (rule.times = 0);
  }

  /** Answers with this status, and with a problem's `code` and `detail` if they are given. */
  fail(route: Route, status: number, problem?: { code: string; detail: string }) {
    return this.intercept(route, () =>
      problem ? Response.json({ status, ...problem }, { status }) : new Response(null, { status }),
    );
  }

  /** As with no connection. */
  drop(route: Route) {
    return this.intercept(route, () => Promise.reject(new TypeError('Dropped by the test')));
  }

  /** Keeps requests from the site until the returned function is called. */
  hold(route: Route) {
    let release: () => void;
    const released = new Promise<void>((resolve) => (release = resolve));
    const end = this.intercept(route, (send) => released.then(send));
    return () => {
      end();
      release();
    };
  }

  /** A refusal by the site fails the test, unless it is allowed here. */
  allow(route: Route, status: number) {
    this.allowed.push({ route, status });
  }

  /** What the pages have asked so far, oldest first. */
  requests(route: Route) {
    return this.exchanges.filter((exchange) => matches(route, exchange.route));
  }

  async carry(request: Request, toSite: (request: Request) => Promise<Response>) {
    const { origin, pathname } = new URL(request.url);
    const exchange: Exchange = { route: `${request.method} ${pathname}`, request };
    this.exchanges.push(exchange);

    const send = async () => {
      if (!origin.startsWith('http://127.0.0.1:')) {
        this.report(`A page asked another host: ${request.url}`);
        throw new TypeError('Not sent');
      }
      const answer = toSite(request);
      this.underWay.add(answer);
      const response = await answer;
      const isAllowed = this.allowed.some(
        ({ route, status }) => status === response.status && matches(route, exchange.route),
      );
      if (!response.ok && !isAllowed) this.report(`${exchange.route} answered ${response.status}`);
      return response;
    };

    const rule = this.rules.find(({ route, times }) => times > 0 && matches(route, exchange.route));
    if (rule) rule.times -= 1;
    const response = await (rule ? rule.handler(send, request) : send());
    const isJson =
      request.method !== 'HEAD' && response.headers.get('Content-Type')?.includes('json');
    if (isJson) exchange.body = JSON.parse(await response.clone().text());
    exchange.status = response.status;
    return response;
  }

  /** Waits for the site to finish what it was asked, and forgets the test's rules. */
  async reset() {
    await Promise.allSettled(this.underWay);
    this.underWay.clear();
    this.rules = [];
    this.allowed = [];
    this.exchanges = [];
  }
}
