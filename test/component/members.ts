import { JSDOM } from 'jsdom';
import { PASSWORD, type TestSite } from '../support/site';
import type { Locator } from './locator';
import { button } from './locators';
import type { Page } from './page';
import { soon } from './soon';

export async function fillSignIn(form: Locator, email: string, password = PASSWORD) {
  const [emailField, passwordField] = ['Email', 'Password'].map((it) => form.getByLabelText(it));
  await emailField.fill(email);
  await passwordField.fill(password);
  await button(form, 'Sign In').click();
}

/** Waits for a mail with this subject, and returns the newest one's link that carries a token. */
export async function mailedLink(site: TestSite, to: string, subject: string) {
  let found: string | undefined;
  await soon(async () => {
    const mail = (await site.mailbox(to)).find((it) => it.subject.includes(subject));
    return (found = /https?:\/\/\S+#\w+=\S+/.exec(mail?.text ?? '')?.[0]);
  }).toBeDefined();
  return found!;
}

/** Presses a button on a page of the billing sandbox, and returns the address that leads back. */
async function pressInSandbox(url: string, label: RegExp) {
  const sandbox = JSDOM.fragment(await (await fetch(url)).text());
  const pressed = [...sandbox.querySelectorAll('button')].find((it) => label.test(it.textContent));
  if (!pressed) throw new Error(`The sandbox has no button ${label}: ${sandbox.textContent}`);
  const fields = [...pressed.closest('form')!.querySelectorAll('input'), pressed];
  const body = new URLSearchParams(fields.map(({ name, value }) => [name, value]));
  const answer = await fetch(url, { method: 'POST', body, redirect: 'manual' });
  expect(answer.status).toBe(303);
  const back = [...sandbox.querySelectorAll('a')].find((it) => /Return/.test(it.textContent));
  return back?.href ?? answer.headers.get('Location')!;
}

/** From the checkout page: subscribes, pays in the sandbox, and comes back. */
export async function subscribe(page: Page, payment = /^Pay/, opener = 'Subscribe Now') {
  page.leftFor = undefined;
  await button(page, opener).click();
  await soon(() => page.leftFor).toBeDefined();
  page.goto(await pressInSandbox(page.leftFor!, payment));
}

/** A member who has paid in the sandbox. */
export async function paidMember(site: TestSite) {
  const member = await site.member();
  const { body } = await member.client.post('/api/membership/checkout').send({}).expect(200);
  await pressInSandbox(body.url, /^Pay/);
  await site.jobsDone();
  return member;
}

/** Opens the billing portal, presses one of its buttons, and comes back in the same page. */
export async function actInPortal(page: Page, opener: string, action: RegExp) {
  const tab = { location: { href: '' } };
  Object.assign(page.window, { open: () => tab });
  await button(page, opener).click();
  await soon(() => tab.location.href).not.toBe('');
  page.goto(await pressInSandbox(tab.location.href, action));
}
