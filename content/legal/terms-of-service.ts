import type { LegalDocument } from "./types.ts";

const clauses: Record<string, string[]> = {
  "Acceptance of Terms": [
    "These terms are between you and {{legalName}}. By using this website you accept them. If you use it for an organisation, you confirm that you may accept them on its behalf.",
  ],
  Services: [
    "This site describes our consulting services and lets you contact us. What you read here is general information, not advice on your own systems.",
    "Sending a form does not engage us. Paid work begins only under a signed statement of work, which prevails wherever it differs from these terms.",
  ],
  "Client Responsibilities": [
    "Give us accurate details, keep your password to yourself and tell us if you think that someone else has used your account. Do not use the site to send spam, to pose as someone else or to disrupt it for others.",
    "Before we test any system, you must own it or hold its owner's written permission, and you must have a backup that you know how to restore.",
  ],
  "Intellectual Property": [
    "The text and artwork on this site belong to us or our licensors. You may read, print and share them within your organisation, with credit. Product names belong to their owners, and naming a product does not imply that its maker endorses us.",
  ],
  Confidentiality: [
    "We treat what you tell us about your systems as confidential, and disclose it only to those who need it in order to answer you, or where the law requires. If you want a signed agreement before you share details, ask for one first.",
  ],
  "Limitation of Liability": [
    "No assessment finds every weakness, and no control stops every attack. As far as the law allows, we are not liable for loss that arises from your use of this site or your reliance on it, or for indirect loss, or loss of profit or data.",
    "Nothing here limits liability for fraud, for death or personal injury caused by negligence, or for anything else that cannot lawfully be limited.",
  ],
  Indemnification: [
    "You will cover the reasonable costs that we incur from a third party's claim caused by your breach of these terms, including a claim that you had no authority over a system that you asked us to test.",
  ],
  "Service Modifications": [
    "We may change, suspend or withdraw any part of this site, and may close an account that is used in breach of these terms. That does not alter work that we have already agreed to do.",
  ],
  "Governing Law": [
    "These terms are governed by the law of {{governingLaw}}, whose courts have exclusive jurisdiction.",
  ],
  "Changes to Terms": [
    "We may revise these terms. A revision applies from the date at the top of this page, and never to what happened before it.",
  ],
  "Contact Information": ["Send questions and notices to {{email}}, or to {{legalName}}, {{address}}."],
};

export const document: LegalDocument = {
  title: "Terms of Service",
  summary: "The terms on which you may use this website, and how they relate to any work that we do for you.",
  sections: Object.entries(clauses).map(([title, blocks], index) => ({
    title: `${index + 1}. ${title}`,
    blocks,
  })),
};
