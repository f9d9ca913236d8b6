import { lt } from "drizzle-orm";
import type { Manifest } from "#worker/platform/manifest.ts";
import { keepHashingSecret } from "./do-not-mail.ts";
import { mailOnTimeline } from "./mail-on-timeline.ts";
import { forgetExpiredRequests } from "./subscription.ts";
import {
  addresses,
  attestations,
  contacts,
  doNotMail,
  doNotMailKeys,
  mergedContacts,
  subscriptionRequests,
} from "./tables.ts";

export const manifest: Manifest = {
  jobs: { forgetExpiredRequests },
  timeline: mailOnTimeline,
  sealed: [
    { table: doNotMailKeys, value: doNotMailKeys.sealedSecret, stored: (sealedSecret) => ({ sealedSecret }) },
  ],
  onRotation: keepHashingSecret,
  async endsWithOldKeys({ db }, rotatedAt) {
    const waiting = await db.$count(subscriptionRequests, lt(subscriptionRequests.createdAt, rotatedAt));
    return [waiting > 0 && `Links that would confirm a subscription: ${waiting}.`];
  },
  archive: { tables: [{ table: contacts }, { table: addresses }, { table: attestations }] },
  personalData: [
    {
      table: doNotMailKeys,
      columns: [],
      foundBy: {},
      purpose: "Former keys, sealed, by which erased addresses are still known",
    },
    {
      table: contacts,
      columns: [
        contacts.email,
        contacts.name,
        contacts.company,
        contacts.phone,
        contacts.searchKey,
        contacts.stage,
        contacts.followUpOn,
        contacts.subscribedAt,
        contacts.subscribedEmail,
        contacts.consentSource,
        contacts.unsubscribedAt,
        contacts.doNotContactAt,
      ],
      foundBy: { contactId: contacts.id },
      purpose: "A contact record, with its stage and newsletter choice",
    },
    {
      table: subscriptionRequests,
      columns: [subscriptionRequests.createdAt, subscriptionRequests.email],
      foundBy: { contactId: subscriptionRequests.contactId },
      movedByMerge: subscriptionRequests.contactId,
      purpose: "Recent requests for the newsletter",
    },
    {
      table: attestations,
      columns: [attestations.staffName],
      foundBy: { userId: attestations.staffId },
      purpose: "Who vouched for the consent of imported subscribers",
      erasedBy: {},
    },
    {
      table: addresses,
      columns: [addresses.email, addresses.leftAt],
      foundBy: { contactId: addresses.personId },
      movedByMerge: addresses.personId,
      purpose: "Present and former addresses",
    },
    {
      table: mergedContacts,
      columns: [],
      foundBy: { contactId: mergedContacts.intoId },
      movedByMerge: mergedContacts.intoId,
      purpose: "The ids of merged contacts, which mailed links still name",
    },
    { table: doNotMail, columns: [], foundBy: {}, purpose: "Keyed hashes of erased addresses" },
  ],
};
