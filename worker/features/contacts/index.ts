export { asForm, belongsTo, canBeClaimed, givesAccess } from "./access.ts";
export {
  addAddress,
  changePerson,
  leaveAddress,
  limitAccess,
  readForChange,
  refuseOthersAddress,
} from "./change-addresses.ts";
export type { Change } from "./correct-forms.ts";
export { phoneOnForms } from "./correct-forms.ts";
export {
  liftDoNotContact,
  loadDoNotMail,
  markDoNotContact,
  notToMailSince,
  rememberNotToMail,
} from "./do-not-mail.ts";
export { contactIdOf, deleteContacts, ensureContact, fillsBlank } from "./ensure-contact.ts";
export { addImported, addsPhone, hasNotChosen, recordAttestation, subscribeImported } from "./imported.ts";
export { giveAccessAt, idAfterMerges, mergedPerson, mergePeople, openedByMerge, openUntil } from "./merge.ts";
export type { Person } from "./person.ts";
export { presentAddress, presentAddresses, readPerson, unchangedSinceRead } from "./person.ts";
export {
  assignIfNobodys,
  changePipeline,
  followStages,
  inPipeline,
  leaveNew,
  markContacted,
} from "./pipeline.ts";
export {
  confirmConsent,
  isSubscribed,
  newsletterAddress,
  requestConsent,
  subscriptionFields,
  withdrawConsent,
} from "./subscription.ts";
