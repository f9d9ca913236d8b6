/** Facts that the legal pages state and the software obeys. Have a lawyer read the pages before launch. */
export const legalTerms = {
  /** A calendar day. */
  lastUpdated: "2027-01-01",
  governingLaw: "England and Wales",
  supervisoryAuthority: "the Information Commissioner's Office",
  /** The cron deletes these when their time is up. */
  retentionDays: { heldSpam: 30, visitorChats: 30, mailBodies: 90 },
  /** Since the last thing that a lead sent or that staff did about them. Clients are kept. */
  idleLeadMonths: 24,
};
