import type { LegalDocument } from "./types.ts";

export const document: LegalDocument = {
  title: "Vulnerability Disclosure Policy",
  summary:
    "If you have found a weakness in this website, we want to hear about it. Here is how to tell us, and what we will do.",
  sections: [
    {
      title: "How to Report",
      blocks: [
        "Write to {{securityEmail}}. Give the address affected, the steps that reproduce the problem and what it would let an attacker do. You need not give your name.",
      ],
    },
    {
      title: "Scope and Conduct",
      blocks: [
        "This policy covers this website and its API. It does not cover our clients' systems or those of our suppliers.",
        {
          list: {
            "Use your own accounts": "If you reach someone else's data, stop, keep no copy and tell us.",
            "Do no harm": "No denial of service, no floods of form submissions, and no deceiving our staff.",
            "Give us time":
              "Allow us 90 days to fix the problem before you publish, unless we agree on less.",
          },
        },
      ],
    },
    {
      title: "What We Will Do",
      blocks: [
        "We will acknowledge your report, tell you what we find and when it is fixed, and credit you if you wish. We pay no bounty. We will take no legal action over research done in good faith within this policy.",
      ],
    },
  ],
};
