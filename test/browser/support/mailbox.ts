import { expect, type APIRequestContext } from '@playwright/test';

export class Mailbox {
  constructor(
    private readonly request: APIRequestContext,
    private readonly url: string,
  ) {}

  /** Waits for the newest mail with this subject, and returns its link that carries a token. */
  async link(to: string, subject: string) {
    const find = async () => {
      const response = await this.request.get(`${this.url}/messages`, {
        params: { to },
      });
      const messages: { subject: string; text: string }[] = await response.json();
      const mail = messages.find((message) => message.subject.includes(subject));
      return /https?:\/\/\S+#\w+=\S+/.exec(mail?.text ?? '')?.[0];
    };
    await expect
      .poll(find, { message: `"${subject}" mail to ${to}`, intervals: [100] })
      .toBeDefined();
    return (await find())!;
  }
}
