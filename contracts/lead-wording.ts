/** Stored with each enquiry, so that we can show what was agreed to. */
export const consentWording = {
  before: "I agree to the ",
  link: "privacy policy",
  after: " and to being contacted about this enquiry.",
} as const;

/** Hidden from people. A form that fills it is held for review. */
export const spamTrapField = "website";

export const paperConsent =
  "I agree that you keep these details, mail me this paper, and may contact me about it";
export const paperLinkDays = 7;
