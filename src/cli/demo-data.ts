import { Clock } from '../kernel/clock';
import { loadConfig } from '../platform/config/load-config';
import { type DemoSize, fillSite } from './demo-data/fill-site';
import { print, type Shell } from './shell';
import { withApplication } from './with-application';

export async function addDemoData(shell: Shell, size: DemoSize): Promise<void> {
  await withApplication(loadConfig(shell.env), shell, (app) =>
    fillSite(app, size, app.get(Clock).now()),
  );
  const count = (what: keyof DemoSize): string => `${size[what].toLocaleString('en-US')} ${what}`;
  print(
    shell,
    [
      `Added ${count('drills')}, ${count('users')} and ${count('downloads')}, all made up.`,
      "The members have no password, and their addresses are at example.com. Their subscriptions are the billing sandbox's,",
      'so they count as Pro and as revenue only in local mode with no Stripe key set.',
    ].join('\n'),
  );
}
