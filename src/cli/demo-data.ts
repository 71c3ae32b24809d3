import { Clock } from '../kernel/clock';
import type { Config } from '../platform/config/config';
import { standardOutput } from '../platform/logging/terminal';
import { type DemoSize, fillSite } from './demo-data/fill-site';
import { withApplication } from './runtime';

export async function addDemoData(config: Config, size: DemoSize): Promise<void> {
  await withApplication(config, (app) => fillSite(app, size, app.get(Clock).now()));
  const count = (what: keyof DemoSize): string => `${size[what].toLocaleString('en-US')} ${what}`;
  standardOutput.print(
    [
      `Added ${count('drills')}, ${count('users')} and ${count('downloads')}, all made up.`,
      "The members have no password, and their addresses are at example.com. Their subscriptions are the billing sandbox's,",
      'so they count as Pro and as revenue only in local mode with no Stripe key set.',
    ].join('\n'),
  );
}
