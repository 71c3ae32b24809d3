import { createSecretKey, type KeyObject, randomBytes } from 'node:crypto';
import { JwtService } from '@nestjs/jwt';
import { type Clock, SECOND } from '../kernel/clock';
import { type Claims, Signer, type TokenPurpose } from '../kernel/signer';
import type { Config } from './config/config';
import type { Database } from './database/database';

export class JwtSigner extends Signer {
  /** Given text, the library would first try it as an asymmetric key, for every token. */
  readonly key: KeyObject;
  private readonly jwt: JwtService;

  private constructor(
    secret: string,
    private readonly clock: Clock,
  ) {
    super();
    this.key = createSecretKey(secret, 'utf8');
    this.jwt = new JwtService({ secret: this.key, verifyOptions: { algorithms: ['HS256'] } });
  }

  /** Without JWT_SECRET, the first instance to start makes a secret and the rest read it. */
  static async create(config: Config, db: Database, clock: Clock): Promise<JwtSigner> {
    if (config.jwtSecret) return new JwtSigner(config.jwtSecret, clock);
    const { value } = await db.queryOne<{ value: string }>(
      `insert into secrets (name, value) values ('jwt', $1)
       on conflict (name) do update set value = secrets.value returning value`,
      [randomBytes(48).toString('base64url')],
    );
    return new JwtSigner(value, clock);
  }

  sign(purpose: TokenPurpose, claims: Claims, lifetimeMs?: number): string {
    const now = this.clock.now().getTime();
    const expiry = lifetimeMs === undefined ? {} : { exp: Math.floor((now + lifetimeMs) / SECOND) };
    return this.jwt.sign({ ...claims, aud: purpose, iat: Math.floor(now / SECOND), ...expiry });
  }

  verify(purpose: TokenPurpose, token: string): Partial<Claims> | null {
    try {
      const clockTimestamp = this.clock.now().getTime() / SECOND;
      return this.jwt.verify<Claims>(token, { audience: purpose, clockTimestamp });
    } catch {
      return null;
    }
  }
}
