import { isUndecided } from '../bank';
import type { Controls } from '../controls';
import { isProcessing } from '../invoices';
import type { Ledger } from '../ledger';
import { isRenewing, owesInvoice } from '../lifecycle';
import { type Dispute, hasEnded, type Subscription } from '../objects';

/** A subscription, with what its own fields don't show. */
export interface Situation {
  subscription: Subscription;
  isProcessing: boolean;
  /** Its latest. */
  dispute?: Dispute;
  isLatestPaymentDisputed: boolean;
}

interface Action {
  name: string;
  label: string;
  isMain?: boolean;
  run: (controls: Controls) => Promise<unknown>;
}

type Control =
  | 'completeDebit'
  | 'failDebit'
  | 'payInvoice'
  | 'payInvoiceByDebit'
  | 'keep'
  | 'cancelAtPeriodEnd'
  | 'leaveTrialDays'
  | 'renew'
  | 'renewByDebit'
  | 'failRenewal'
  | 'dispute'
  | 'end';

export function situationOf(ledger: Ledger, subscription: Subscription): Situation {
  const latest = ledger.state.disputes
    .all()
    .findLast(
      ({ invoice }) => invoice.parent?.subscription_details?.subscription === subscription.id,
    );
  return {
    subscription,
    isProcessing: isProcessing(ledger, subscription),
    dispute: latest?.dispute,
    isLatestPaymentDisputed: !!latest && latest.invoice.id === subscription.latest_invoice?.id,
  };
}

function disputeActions({ dispute }: Situation): Action[] {
  if (!dispute || !isUndecided(dispute)) return [];
  return [
    {
      name: 'winDispute',
      label: 'The owner wins the dispute',
      run: (it) => it.setDisputeStatus(dispute.id, 'won'),
    },
    {
      name: 'loseDispute',
      label: 'The owner loses the dispute',
      run: (it) => it.setDisputeStatus(dispute.id, 'lost'),
    },
  ];
}

function subscriptionActions(situation: Situation): Action[] {
  const { subscription: it, isProcessing: isOnItsWay } = situation;
  const when = (applies: boolean, name: Control, label: string, isMain = false): Action[] =>
    applies ? [{ name, label, isMain, run: (controls) => controls[name](it.id) }] : [];
  const owes = owesInvoice(it) && !isOnItsWay;
  const isOverdue = owes && it.status !== 'incomplete';
  const willRenew = isRenewing(it) && it.cancel_at === null;
  const canRenew = willRenew && !owesInvoice(it);
  const canCharge = canRenew && !it.pause_collection;
  const canDispute = !!it.latest_invoice?.amount_paid && !situation.isLatestPaymentDisputed;
  const isTrial = it.status === 'trialing';
  return [
    ...when(isOnItsWay, 'completeDebit', 'The bank payment arrives', true),
    ...when(isOnItsWay, 'failDebit', 'The bank payment fails'),
    ...when(owes, 'payInvoice', 'Pay the open invoice', true),
    ...when(isOverdue, 'payInvoiceByDebit', 'Pay it by bank debit'),
    ...(isOverdue && it.status === 'past_due' ? [giveUp(it)] : []),
    ...when(it.cancel_at !== null, 'keep', 'Keep subscription', true),
    ...when(willRenew, 'cancelAtPeriodEnd', 'Cancel subscription'),
    ...(willRenew ? [cancelWithReason(it)] : []),
    ...when(isTrial, 'leaveTrialDays', 'Leave three days of the trial'),
    ...when(canRenew, 'renew', isTrial ? 'End the trial and charge the card' : 'Renew now'),
    ...when(
      canCharge,
      'renewByDebit',
      isTrial ? 'End the trial with a bank debit' : 'Renew by bank debit',
    ),
    ...when(
      canCharge,
      'failRenewal',
      isTrial ? 'End the trial with a failing card' : 'Fail the next renewal',
    ),
    ...when(canDispute, 'dispute', 'Dispute the last payment'),
    ...when(true, 'end', 'End now'),
  ];
}

/** Stripe's portal asks why only if the owner has turned that on. */
function cancelWithReason({ id }: Subscription): Action {
  return {
    name: 'cancelWithReason',
    label: 'Cancel, and answer “too expensive”',
    run: (controls) => controls.cancelAtPeriodEnd(id, { feedback: 'too_expensive' }),
  };
}

/** The site's grace period runs by the real clock, so this button is the way to try its end. */
function giveUp({ id }: Subscription): Action {
  return {
    name: 'leaveUnpaid',
    label: 'Leave it unpaid past the grace period',
    run: (controls) => controls.setStatus(id, 'unpaid'),
  };
}

export function actionsFor(situation: Situation): Action[] {
  const own = hasEnded(situation.subscription) ? [] : subscriptionActions(situation);
  return [...disputeActions(situation), ...own];
}
