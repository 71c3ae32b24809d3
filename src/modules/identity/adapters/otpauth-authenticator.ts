import { Injectable } from '@nestjs/common';
import { Authenticator, type Enrolment } from '../domain/authenticator';

/** Its libraries load on first use, so that a site without second factors spends no memory on them. */
@Injectable()
export class OtpauthAuthenticator extends Authenticator {
  async enrol(siteName: string, email: string): Promise<Enrolment> {
    const [{ TOTP }, qrcode] = await Promise.all([import('otpauth'), import('qrcode')]);
    // Apps split the label at its colon, and a long name makes the QR code too dense to scan.
    const issuer = Array.from(siteName.replaceAll(':', '')).slice(0, 30).join('');
    const totp = new TOTP({ issuer, label: email });
    const uri = totp.toString();
    const svg = await qrcode.default.toString(uri, { type: 'svg' });
    const qrCode = `data:image/svg+xml;base64,${Buffer.from(svg).toString('base64')}`;
    return { secret: totp.secret.base32, uri, qrCode };
  }

  async stepOf(secret: string, code: string, now: Date): Promise<number | null> {
    const { TOTP } = await import('otpauth');
    const totp = new TOTP({ secret });
    const timestamp = now.getTime();
    const drift = totp.validate({ token: code, timestamp, window: 1 });
    return drift === null ? null : totp.counter({ timestamp }) + drift;
  }
}
