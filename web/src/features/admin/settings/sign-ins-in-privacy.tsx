import type { ReactNode } from 'react';
import { PrivacyOffer } from './privacy-offer';

const SECTION = [
  '# Your signed-in devices',
  'For each sign-in we keep the name of the browser and its system, such as “Safari on iPhone”, and when it began and was last used, so that you can spot one that is not yours. We keep no network address or location with it. It is erased when that device is signed out, or after 120 days without use.',
  'If you turn on two-step sign-in, we keep the key that we share with your authenticator app, and your recovery codes in a form that can’t be read back. They are erased when it is turned off, or with your account.',
].join('\n\n');

export function SignInsInPrivacy(): ReactNode {
  return (
    <PrivacyOffer
      covered={/signed-in devices|two-step/i}
      section={SECTION}
      label="Add a Section on Devices"
    >
      The site keeps the browser and system of each sign-in.
    </PrivacyOffer>
  );
}
