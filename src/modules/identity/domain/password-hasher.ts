export abstract class PasswordHasher {
  abstract hash(password: string): Promise<string>;
  /** Takes as long with no hash as with one, so that timing does not tell who has an account. */
  abstract matches(hash: string | null, password: string): Promise<boolean>;
  /** A hash that came from the hosted version, and is replaced once its password is known. */
  abstract isOutdated(hash: string | null): boolean;
}
