import {
  button,
  card,
  dialog,
  gone,
  heading,
  link,
  soon,
  toast,
  useBrowser,
  useSite,
  type Page,
} from '@test/component';
import { fillSignIn, subscribe } from '@test/component/members';
import {
  choose,
  loseAnswers,
  PLAN_PAGE,
  PLAN_WRITES,
  storedKeys,
  titles,
} from '@test/component/plans';
import { savePlan } from '@test/support/plans';

const site = useSite();
const { open, network } = useBrowser(site);

const practiceFor = (players: number) =>
  `/plan?age=12&players=${players}&minutes=30&drills=passing-triangle.15+1v1-defending.15`;

async function memberWith(...plans: object[]) {
  const { email, client } = await site.member();
  for (const fields of plans) await savePlan(client, fields);
  const planCount = async () => (await client.get('/api/plans').expect(200)).body.items.length;
  return { email, client, planCount };
}

test('a guest signs in to add a drill to a plan, which is then listed and copied', async () => {
  const { email } = await memberWith(
    { title: 'Long ago', date: '2020-05-01' },
    { title: 'Next up', date: '2099-05-01', time: '17:30' },
  );
  const page = open('/drills');
  await button(page, 'Add to plan: Passing Triangle').click();
  await link(dialog(page), 'Sign In').click();
  await fillSignIn(page, email);
  await button(page, /^Next up/).click();
  await button(toast(page, 'Added to Next up'), 'Open plan').click();
  await soon(titles(page).texts).toEqual(['Passing Triangle']);

  await link(page, 'All plans').click();
  await soon(page.getByText('2 of 3 plans')).toBeVisible();
  await choose(page, 'Copy or delete Next up', 'Make a copy');
  await soon(card(page).getByRole('heading').texts).toEqual([
    'Next up',
    'Next up (copy)',
    'Long ago',
  ]);
  page.reload();
  await soon(page.getByText('3 of 3 plans')).toBeVisible();
});

describe('when the answer is lost', () => {
  test('a practice that is saved again is made once', async () => {
    const { client, planCount } = await memberWith();
    const recover = loseAnswers(network);
    const page = open(practiceFor(12), { as: client });
    await button(page, 'Save plan').click();
    await soon(toast(page, 'Could not confirm that the plan was saved')).toBeVisible();
    recover();
    page.reload();
    await soon(button(page, 'Save plan')).toBeVisible();
    await page.user.dblClick(button(page, 'Save plan').element());
    await soon(page.address).toMatch(PLAN_PAGE);
    expect(await planCount()).toBe(1);
  });

  test('a copy that took the last place is not said to be waiting', async () => {
    const { client } = await memberWith({ title: 'Tuesday' }, { title: 'Friday' });
    const recover = loseAnswers(network);
    const page = open('/plans', { as: client });
    await choose(page, 'Copy or delete Tuesday', 'Make a copy');
    await soon(toast(page, 'Could not confirm')).toBeVisible();
    recover();
    page.reload();
    await soon(page.getByText('Your copy is saved.')).toBeVisible();
    await soon(page.getByText('3 of 3 plans')).toBeVisible();
  });
});

describe('at the free limit', () => {
  const memberAtLimit = () =>
    memberWith({ title: 'Tuesday' }, { title: 'Friday' }, { title: 'Long ago' });

  async function goToCheckout(page: Page) {
    await link(dialog(page), /^Upgrade to Pro/).click();
    await soon(page.address).toBe('/checkout?for=plan-limit');
    await soon(page.getByText('Up to 2,000 practice plans')).toBeVisible();
  }

  beforeEach(() => network.allow(PLAN_WRITES, 403));

  test('a practice is saved once another plan is deleted', async () => {
    const page = open(practiceFor(12), { as: (await memberAtLimit()).client });
    await button(page, 'Save plan').click();
    await button(page, 'Delete Long ago').click();
    await button(page, 'Delete plan').click();
    await soon(page.address).toMatch(PLAN_PAGE);
    await soon(titles(page).count).toBe(2);
  });

  test('a practice is saved once the member has paid', async () => {
    const { client, planCount } = await memberAtLimit();
    const page = open(practiceFor(8), { as: client });
    await button(page, 'Save plan').click();
    await goToCheckout(page);
    await subscribe(page);
    await soon(heading(page, "You're Pro!")).toBeVisible();
    await link(page, 'Open Practice for 12-year-olds').click();
    await soon(page.address).toMatch(PLAN_PAGE);
    await soon(page.getByText('8 players aged 12')).toBeVisible();
    expect(await planCount()).toBe(4);
  });

  test('a copy waits until it is dismissed, or the member has paid', async () => {
    const { client, planCount } = await memberAtLimit();
    const page = open('/plans', { as: client });
    await choose(page, 'Copy or delete Tuesday', 'Make a copy');
    await goToCheckout(page);
    page.goto('/plans');
    await soon(page.getByText('A copy is waiting to be saved.')).toBeVisible();
    await button(page, 'Dismiss').click();
    await gone(page.getByText('A copy is waiting'));
    expect(storedKeys(page)).toEqual([]);

    await choose(page, 'Copy or delete Tuesday', 'Make a copy');
    await goToCheckout(page);
    await subscribe(page);
    await link(page, 'Open Tuesday (copy)').click();
    await soon(page.address).toMatch(PLAN_PAGE);
    expect(await planCount()).toBe(4);
    expect(storedKeys(page)).toEqual([]);
  });
});
