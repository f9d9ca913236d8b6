import { processors } from "./shared.ts";
import type { LegalDocument } from "./types.ts";

export const document: LegalDocument = {
  title: "GDPR Compliance",
  summary:
    "The legal bases on which we use personal data, the rights that you have over it, and how to use them.",
  sections: [
    {
      title: "Legal Bases for Processing",
      blocks: [
        {
          list: {
            Consent:
              "For answering an enquiry. We record when you agreed, and the words that you agreed to. For the newsletter too, where we record when and how you agreed.",
            Contract:
              "For arranging a consultation or emergency help that you have asked for, and for running your account.",
            "Legal obligation":
              "For records that tax or company law makes us keep, and for answering a lawful demand.",
            "Legitimate interests":
              "For protecting the site from spam and password guessing, for keeping notes of our dealings with you, and for keeping a record of what our staff do.",
          },
        },
      ],
    },
    {
      title: "Your Data Subject Rights",
      blocks: [
        {
          list: {
            "Right to be informed": "This page and our privacy policy say what we collect and why.",
            "Right of access": "You can have a copy of everything that we hold about you.",
            "Right to rectification": "We correct what is wrong when you tell us.",
            "Right to erasure": "We delete your data on request, except what the law makes us keep.",
            "Right to restrict processing":
              "We can keep your data without using it while a question is settled.",
            "Right to data portability": "Your copy comes in a form that software can read.",
            "Right to object": "You can tell us to stop contacting you, and we will.",
            "Rights about automated decisions":
              "We make no decision about you by software alone that has a legal or similar effect. A spam check may hold your message for a person to review.",
          },
        },
        "With an account, you can download or delete your data on the Account page. For anything else, write to {{privacyEmail}} from the address concerned. We answer within a month, without charge.",
      ],
    },
    {
      title: "Data Protection Measures",
      blocks: [
        "We ask for little, and encrypt it in transit. Passwords are stored as scrypt hashes. Staff reach personal data only through accounts whose role is checked on each request, and their changes and exports are logged. The site's technical logs are written to leave out names, addresses and messages.",
        `Our processors are ${Object.keys(processors).join(" and ")}; the privacy policy says what each does. They may handle data outside your country, under the transfer safeguards in their data processing agreements.`,
      ],
    },
    {
      title: "Data Protection Impact Assessments",
      blocks: [
        "Before we begin any processing that is likely to put people at high risk, we assess that risk and record how we will reduce it. In client work that may expose us to personal data, we contribute to the client's own assessment.",
      ],
    },
    {
      title: "Records of Processing",
      blocks: [
        "We keep a record of the kinds of personal data that we hold, the purpose of each and who receives it. A supervisory authority may see it on request.",
      ],
    },
    {
      title: "Breach Notification",
      blocks: [
        "If a breach is likely to put people's rights at risk, we tell {{supervisoryAuthority}} within 72 hours of learning of it. If the risk to you is high, we also tell you without undue delay: what happened, what we have done and what you can do.",
      ],
    },
    {
      title: "Data Protection Officer",
      blocks: ["Write to our Data Protection Officer at {{privacyEmail}}, or at {{legalName}}, {{address}}."],
    },
  ],
};
