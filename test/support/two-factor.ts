import { codeAt, STEP } from './authenticator';
import { PASSWORD, type TestSite } from './site';

/** Turns it on. `nextCode` moves the site's clock to the start of the next step. */
export async function turnOnTwoFactor(site: TestSite, client, password = PASSWORD) {
  const post = async (path: string, body: object) =>
    (await client.post(`/api/account/two-factor${path}`).send(body).expect(200)).body;
  const { secret } = await post('', { password });
  const code = (steps = 0) => codeAt(secret, site.clock.now().getTime() + steps * STEP);
  const nextCode = () => {
    site.clock.advance(STEP - (site.clock.now().getTime() % STEP));
    return code();
  };
  const { recoveryCodes } = await post('/confirm', { code: nextCode() });
  return { secret, recoveryCodes, code, nextCode };
}
