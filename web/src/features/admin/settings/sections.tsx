import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { LIMITS } from '@shared/input/limits';
import { DEFAULT_HERO_IMAGE } from '@shared/site/pages';
import { useSite } from '@/api/site';
import { atMost, lines, required } from '@/features/drill-form/rules';
import { SettingsCard, TextSetting, ToggleSetting } from './fields';
import { ImageSetting } from './image-setting';
import { downloadLimit, optionalAddress, optionalLink, previewSeconds, trialDays } from './rules';
import type { Settings, SettingsValues } from './settings-values';
import { PrivacyOffer } from './privacy-offer';
import { TimeZoneSetting } from './time-zone-setting';

export function GeneralSection({ saved }: { saved: Settings }): ReactNode {
  return (
    <SettingsCard title="General" description="What your site is called and where it lives.">
      <TextSetting
        name="siteName"
        label="Site name"
        hint="In the header, the browser’s tab and every email."
        rule={(text) => required('Enter a name.')(text) ?? atMost(LIMITS.siteName)(text)}
      />
      <TextSetting
        name="siteUrl"
        label="Site URL"
        inputMode="url"
        readOnly={saved.siteUrlLocked}
        className="read-only:bg-muted read-only:text-muted-foreground"
        hint={
          saved.siteUrlLocked
            ? 'Locked, because PUBLIC_URL is set on the server. Change it there.'
            : 'Links in emails and link previews start with this. Empty it to use the server’s own address.'
        }
        rule={optionalLink}
      />
      <TextSetting
        multiline
        name="siteDescription"
        label="Site description"
        hint="Under the headline on Home, and in search results and link previews."
        rule={(text) =>
          required('Enter a description.')(text) ?? atMost(LIMITS.siteDescription)(text)
        }
      />
      <TextSetting
        name="contactEmail"
        label="Contact address"
        inputMode="email"
        hint="Where members can write to you. Everyone sees it: as Contact in the footer, and when a payment is slow to be confirmed."
        rule={optionalAddress}
      />
      <TimeZoneSetting saved={saved.timeZone} />
    </SettingsCard>
  );
}

export function ImagesSection(): ReactNode {
  const { logoUrl, heroUrl, coachPhotoUrl } = useSite();
  return (
    <SettingsCard title="Images" description="These change at once, without Save Settings.">
      <ImageSetting
        image="logo"
        label="Logo"
        hint="Beside the site’s name, and its icon on a phone’s home screen. A square PNG or SVG that shows on light and dark works best."
        url={logoUrl}
        defaultUrl="/static/icon.svg"
      />
      <ImageSetting
        image="hero"
        label="Hero image"
        hint="On Home, and in link previews of pages without a picture. About 1600 × 900 pixels works best."
        url={heroUrl}
        defaultUrl={DEFAULT_HERO_IMAGE}
      />
      <ImageSetting
        image="coach"
        label="Photo"
        hint="A picture of you, shown as a square beside your story on Home. One from your phone is fine: its location data is removed."
        url={coachPhotoUrl}
      />
    </SettingsCard>
  );
}

export function HomeSection(): ReactNode {
  return (
    <SettingsCard
      title="Home Page"
      description="Empty the claims or your story to take that section off the page."
    >
      <TextSetting
        name="headline"
        label="Headline"
        hint="The largest words on Home, and its title in search results. A second sentence stands out in color."
        rule={(text) => required('Enter a headline.')(text) ?? atMost(LIMITS.headline)(text)}
      />
      <TextSetting
        multiline
        name="marketingClaims"
        label="Marketing claims"
        hint="The ticked lines under the main buttons. One per line, up to six."
        rule={lines(LIMITS.claims, LIMITS.claim)}
      />
      <TextSetting
        name="coachName"
        label="Coach’s name"
        hint="Above your story. Your photo is under Images."
        rule={atMost(LIMITS.name)}
      />
      <TextSetting
        multiline
        name="aboutCoach"
        label="About the coach"
        hint="Your story, at the end of Home. A blank line starts a paragraph."
        rule={atMost(LIMITS.text)}
      />
    </SettingsCard>
  );
}

export function MembersSection(): ReactNode {
  const limited = useWatch<SettingsValues, 'limitDownloads'>({ name: 'limitDownloads' });
  const hasPreviews = useWatch<SettingsValues, 'previewProVideos'>({ name: 'previewProVideos' });
  return (
    <SettingsCard title="Members" description="Who can join, and what a free account gets.">
      <ToggleSetting
        name="allowRegistration"
        label="Allow registration"
        hint="Visitors can create an account. When off, existing members can still sign in."
      />
      <ToggleSetting
        name="requireEmailVerification"
        label="Require email verification"
        hint="New members must confirm their address before they can sign in."
      />
      <ToggleSetting
        name="limitDownloads"
        label="Limit free downloads"
        hint="When off, Free members can download every free drill."
      />
      {limited && (
        <TextSetting
          name="freeDownloadLimit"
          label="Free drills per 30 days"
          inputMode="numeric"
          className="max-w-32"
          hint="Downloading the same drill again does not count. Pro members have no limit."
          rule={downloadLimit}
        />
      )}
      <ToggleSetting
        name="previewProVideos"
        label="Keep Pro videos for Pro members"
        hint="Others get only the beginning of a Pro drill’s uploaded video, and then the offer. A linked video can’t be protected."
      />
      {hasPreviews && (
        <TextSetting
          name="proVideoPreviewSeconds"
          label="Seconds of preview"
          inputMode="numeric"
          className="max-w-32"
          hint="Previews are cut in the background, which takes ffmpeg. Until its preview is ready, a video plays only for Pro members. A video no longer than this plays whole for everyone."
          rule={previewSeconds}
        />
      )}
      <TextSetting
        name="trialDays"
        label="Days of free trial"
        inputMode="numeric"
        className="max-w-32"
        hint="0 means no trial. Each member gets one, with their first subscription, and gives a card at the start. A change leaves running trials as they are."
        rule={trialDays}
      />
      <TextSetting
        name="portalLoginUrl"
        label="Billing portal login link"
        inputMode="url"
        placeholder="https://billing.stripe.com/p/login/…"
        hint="From Stripe’s customer portal settings. The footer’s Manage My Subscription leads here, or to the Account page while this is empty."
        rule={optionalLink}
      />
    </SettingsCard>
  );
}

export function NotificationsSection(): ReactNode {
  return (
    <SettingsCard title="Notifications" description="Which optional emails the site sends.">
      <ToggleSetting
        name="sendWelcomeEmails"
        label="Send welcome emails"
        hint="Welcomes a member when they first subscribe to Pro."
      />
      <ToggleSetting
        name="newUserNotifications"
        label="New user notifications"
        hint="Tells every admin when someone joins."
      />
      <ToggleSetting
        name="paymentNotifications"
        label="Payment notifications"
        hint="Tells every admin when someone subscribes to Pro."
      />
      <ToggleSetting
        name="systemNotifications"
        label="System notifications"
        hint="Tells every admin when the nightly billing sync has errors."
      />
    </SettingsCard>
  );
}

export function LegalSection(): ReactNode {
  return (
    <SettingsCard
      title="Legal Pages"
      description="Plain text. A blank line starts a paragraph, and a line that starts with “# ” is a heading."
    >
      <TextSetting
        multiline
        name="terms"
        label="Terms of Service"
        hint="Shown at /terms, and linked from the footer and the sign-up form unless empty."
      />
      <TextSetting
        multiline
        name="privacy"
        label="Privacy Policy"
        hint="Shown at /privacy, and linked from the footer and the sign-up form unless empty."
      />
      <PrivacyOffer />
    </SettingsCard>
  );
}
