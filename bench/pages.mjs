// Lighthouse's mobile scores for the pages that visitors arrive on.
import { loadavg } from 'node:os';
import { launch } from 'chrome-launcher';
import lighthouse from 'lighthouse';
import { median, printTable } from './measure.mjs';

const PAGES = [
  '/',
  '/drills',
  '/drills/passing',
  '/drill/passing-triangle',
  '/drill/finishing-on-the-move',
];
const TARGETS = { performance: 98, accessibility: 100, 'best-practices': 100, seo: 100 };
const METRICS = {
  FCP: ['first-contentful-paint', (ms) => `${(ms / 1000).toFixed(2)} s`],
  LCP: ['largest-contentful-paint', (ms) => `${(ms / 1000).toFixed(2)} s`],
  TBT: ['total-blocking-time', (ms) => `${Math.round(ms)} ms`],
  CLS: ['cumulative-layout-shift', (shift) => shift.toFixed(3)],
};
const MOST_ROUNDS = 5;
const LCP_UNDER_MS = 1500;

const CHROMIUM_FLAGS = [
  '--headless=new',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
  '--no-proxy-server',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
  // Chromium's sandbox refuses to start as root, which is usual in a container.
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];

/** Each path's Lighthouse results, one for every round. Every load starts with an empty cache. */
async function auditPages(siteUrl, { paths, rounds }) {
  const browser = await launch({
    chromePath: process.env.CHROMIUM_PATH,
    chromeFlags: CHROMIUM_FLAGS,
  });
  const results = new Map(paths.map((path) => [path, []]));
  try {
    for (let round = 0; round < rounds; round++) {
      for (const [path, runs] of results) {
        const { lhr } = await lighthouse(new URL(path, siteUrl).href, {
          port: browser.port,
          onlyCategories: Object.keys(TARGETS),
          disableFullPageScreenshot: true,
          enableErrorReporting: false,
        });
        if (lhr.runtimeError) throw new Error(`${path}: ${lhr.runtimeError.message}`);
        runs.push(lhr);
      }
    }
  } finally {
    browser.kill();
  }
  return results;
}

function failedAudits({ categories, audits }, category) {
  return categories[category].auditRefs
    .filter(({ id, weight }) => weight > 0 && audits[id].score < 0.9)
    .map(({ id }) => id);
}

/** Prints the medians, and gives the lowest score of each category. */
function reportPages(results) {
  const lowest = {};
  const rows = [...results].map(([path, runs]) => {
    const scores = Object.entries(TARGETS).map(([category, target]) => {
      const score = median(runs.map((run) => Math.round(run.categories[category].score * 100)));
      const causes = new Set(runs.flatMap((run) => failedAudits(run, category)));
      if (score < target)
        console.log(`The ${category} of ${path} fails: ${[...causes].join(', ')}`);
      lowest[category] = Math.min(score, lowest[category] ?? 100);
      return String(score);
    });
    const metrics = Object.values(METRICS).map(([id, show]) =>
      show(median(runs.map(({ audits }) => audits[id].numericValue))),
    );
    return [`\`${path}\``, ...scores, ...metrics];
  });
  const runs = [...results.values()].flat();
  const speed = Math.round(median(runs.map(({ environment }) => environment.benchmarkIndex)));
  console.log(
    `Lighthouse ${runs[0].lighthouseVersion}, CPU index ${speed}, load ${loadavg()[0].toFixed(1)}\n`,
  );
  printTable(
    ['Page', 'Performance', 'Accessibility', 'Best practices', 'SEO', ...Object.keys(METRICS)],
    rows,
  );
  const scoreTargets = Object.entries(lowest).map(([category, score]) => ({
    name: `Lowest ${category} score`,
    measured: String(score),
    target: `At least ${TARGETS[category]}`,
    isMet: score >= TARGETS[category],
  }));
  return [...scoreTargets, ...metricTargets(results)];
}

function metricTargets(results) {
  const valuesOf = (runs, [id]) => runs.map(({ audits }) => audits[id].numericValue);
  const pages = [...results.values()];
  const paint = Math.max(...pages.map((runs) => median(valuesOf(runs, METRICS.LCP))));
  // A shift in any one load counts.
  const shift = Math.max(...valuesOf(pages.flat(), METRICS.CLS));
  return [
    {
      name: 'Slowest largest paint',
      measured: METRICS.LCP[1](paint),
      target: `Under ${LCP_UNDER_MS / 1000} s`,
      isMet: paint < LCP_UNDER_MS,
    },
    {
      name: 'Most layout shift',
      measured: METRICS.CLS[1](shift),
      target: 'None',
      isMet: shift === 0,
    },
  ];
}

export function pages(_site, { rounds, only, withSize }) {
  const options = {
    paths: PAGES.filter((path) => only.test(path)),
    rounds: Math.min(rounds, MOST_ROUNDS),
  };
  return withSize('starter', async ({ url }) => reportPages(await auditPages(url, options)));
}
