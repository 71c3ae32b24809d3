/** The same secret in the three forms that authenticator apps take. */
export interface Enrolment {
  /** Base32. */
  secret: string;
  uri: string;
  /** The URI as a QR code, in a `data:` address. */
  qrCode: string;
}

/** Time-based codes, as RFC 6238 defines them. */
export abstract class Authenticator {
  abstract enrol(siteName: string, email: string): Promise<Enrolment>;
  /** The step that the code belongs to: the present one or a neighbour. Otherwise null. */
  abstract stepOf(secret: string, code: string, now: Date): Promise<number | null>;
}
