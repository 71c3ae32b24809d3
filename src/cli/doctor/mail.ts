import { createTransport } from 'nodemailer';
import { codeOf, type Examination, type Finding, ok, problem, warning } from './finding';

const SET_UP = 'Set SMTP_URL to smtp://user:password@host:587, and MAIL_FROM.';

export async function* checkMail({ config, env, reason }: Examination): AsyncIterable<Finding> {
  const { smtp, localMode } = config;
  if (!smtp) {
    yield localMode
      ? warning('Mail stays in the local mailbox.', SET_UP)
      : problem('No mail is sent, so nobody can verify an address or reset a password.', SET_UP);
    return;
  }

  const { host, username } = new URL(smtp.url);
  const transport = createTransport(smtp.url);
  try {
    await transport.verify();
    yield ok(`${host} answers${username ? ' and accepts the login' : ''}. No mail was sent.`);
  } catch (error) {
    yield codeOf(error) === 'EAUTH'
      ? problem(
          `${host} refuses the login: ${reason(error)}`,
          'Correct the user and password in SMTP_URL. Percent-encode special characters.',
        )
      : problem(
          `${host} can't be reached: ${reason(error)}`,
          'Check the host and port in SMTP_URL: smtps:// goes with port 465, and smtp:// with 587. Some hosting providers block these ports until you ask.',
        );
  } finally {
    transport.close();
  }
  if (!env.MAIL_FROM?.trim()) {
    yield warning(
      `Mail is sent from ${smtp.from}, which your provider may refuse.`,
      'Set MAIL_FROM to an address that it lets you send from.',
    );
  }
}
