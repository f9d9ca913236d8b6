import { cookies } from "#contracts/cookies.ts";
import type { LegalDocument } from "./types.ts";

const columns = ["Name", "Purpose", "Lasts"];

export const document: LegalDocument = {
  title: "Cookie Policy",
  summary:
    "Reading this site sets no cookies at all. The few that we use are essential, which is why you see no banner.",
  sections: [
    {
      title: "Types of Cookies",
      blocks: [
        "A cookie is a short piece of text that a site asks your browser to keep and send back. Essential cookies make something work that you have asked for. Performance cookies measure how a site is used, and advertising cookies follow you between sites. We use only the first kind.",
      ],
    },
    {
      title: "Essential Cookies",
      blocks: [
        "These go to this site alone, and scripts cannot read them. Those for your account are set when you sign in.",
        {
          columns,
          rows: Object.values(cookies).map(({ name, purpose, days }) => [name, purpose, `${days} days`]),
        },
        "So that going back or reloading loses nothing, your tab's own storage keeps how far you had scrolled and what you have put in a form but not yet sent: your text (never a password), the time that you picked, any result or conversation that you brought to it, the page and campaign that brought you to us, and a random number that stops it from being sent twice. None of that reaches us until you send the form, and it is then removed.",
        "The tab also keeps your domain check, your self-assessment answers and the reference of an emergency report, so that you can find them again, and a note if your recovery codes never reached you. Everything in it goes when you log out or close the tab, though a browser that reopens closed tabs may bring it back. The secret part of a link that we mailed is moved from the address bar to the tab's history.",
        "For our own staff, the admin forms keep unsaved text in the browser, encrypted, until it is saved or discarded, or they log out. Text that has been left for 30 days goes when they next open the admin area. The browser also remembers if they chose to write in Markdown, until they choose otherwise.",
      ],
    },
    {
      title: "Performance Cookies",
      blocks: [
        {
          columns,
          rows: [
            [
              "None",
              "We set no cookie to measure anything, and use no one else's analytics.",
              "Not applicable",
            ],
          ],
        },
        "{{ifCounting}} We count visits as totals, which takes no cookie and nothing else in your browser. Our privacy policy says what is counted.",
      ],
    },
    {
      title: "Managing Cookies",
      blocks: [
        "If you press Play on a webinar's recording, the page loads a player from YouTube (youtube-nocookie.com) or Vimeo, which may set cookies or use storage of its own. The page says so beside the button, and loads nothing from them until you press it.",
        {
          withTurnstile:
            "When you send one of our public forms, the page loads Turnstile, Cloudflare's check for bots, which may use cookies or storage of its own for that purpose. Nothing is loaded from it until you press the form's button.",
        },
        "Your browser's privacy settings let you see, delete and block cookies. If you block ours, you can still read the site and send its forms, but you cannot stay signed in.",
      ],
    },
    {
      title: "Changes to This Policy",
      blocks: [
        "If we add a cookie, it will be listed here. If it is not essential, we will ask you before we set it.",
      ],
    },
    { title: "Contact Us", blocks: ["Send questions about cookies to {{privacyEmail}}."] },
  ],
};
