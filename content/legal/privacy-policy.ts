import { auditDays } from "#contracts/audit.ts";
import { processors } from "./shared.ts";
import type { LegalDocument } from "./types.ts";

export const document: LegalDocument = {
  title: "Privacy Policy",
  summary:
    "What this website learns about you, what we do with it, who else sees it and how long we keep it.",
  sections: [
    {
      title: "Introduction",
      blocks: [
        "{{legalName}} runs this website and is the controller of the personal data described here. You can read every public page without telling us who you are. We show no advertising.",
        "{{ifCounting}} We count visits ourselves, as daily totals: of pages viewed, of the sites and campaigns that led here, of countries and kinds of device, and of forms begun and sent. The totals hold no address or identifier, and counting stores nothing in your browser. If your browser sends Global Privacy Control, you are not counted.",
        "{{ifNotCounting}} We run no analytics.",
        "This policy covers the website. What is in the files and findings of a client engagement is governed by that engagement's contract.",
      ],
    },
    {
      title: "Data We Collect",
      blocks: [
        {
          list: {
            "Identity data":
              "Your name and company, when you type them into a form. If you open an account, a salted hash of your password, never the password itself. If you set up two-step sign-in, your app's secret, encrypted, and hashes of your recovery codes. If you add a passkey, its name and its public key: never your fingerprint, face or PIN.",
            "Contact data":
              "Your email addresses, present and former, and your phone number if you give it. Our staff may also add your address, name and company from a list that we already hold.",
            "Technical data":
              "Your network address, which we use to limit floods of requests. We store it as a keyed hash, to slow down password guessing, to limit how many times one visitor can book, and to recognise a network that you have signed in from. Our security log holds the address itself when you sign in or fail to, change your account, act by a link that we mailed, or are refused access. While you are signed in, we keep the kind of browser, the town that the address suggests, and when you last used it, so that you can see and end your sessions. With a consultation request, your time zone.",
            "Webinar data":
              "When you register, your job title, your time zone and any reminder date. We use them to send the invitation, reminders, changes and one mail about the recording. We count views of a recording, but not who watched.",
            "Usage data":
              "What you send us, the page that you arrived at, the site and any campaign tags that brought you there, the service page that led you to the form, the time and wording of any consent, the mail we send you, and when you sign in, sign out or change your account. The log of what staff have changed keeps a colleague's name after they leave, and the address that they were invited at.",
          },
        },
        "If you answer our mail, the answer may come to this site, which keeps it with its attachments and the addresses that it was copied to. Our mail provider tells us when a mail to you bounces or you report it as spam, and we then stop mailing that address or end its newsletter.",
        "Our staff keep their replies to you, and notes of their calls and of how far our talks have got. If you are a client, we hold your invoices. We never see card details: a payment link leads to the payment provider's own site.",
        "Some whitepapers ask for your name and address. We keep which one you asked for, when, and the campaign or site that brought you, and we mail you its link. That does not subscribe you to anything.",
        "If we discuss work with you, we keep its value and stage, our reminders about it, the proposals that we send, and what you ask or say about them. When you accept one, we keep its exact text, the name that you typed, your email and network addresses, and the time.",
        "If we make you a member of your company on this site, its other members see your name and address, your comments on findings, and a log of what you upload, download and delete. Files and findings are stored encrypted.",
        "With a consultation we keep its time, which consultant it is with, and whether you missed it. That consultant is sent your request. If you are one of our consultants, we keep your hours and days off, the addresses of the calendars that you connect, encrypted, and the times at which they show you busy, but never what for. They are deleted when you remove the calendar or leave the team.",
        "What you ask the assistant is stored, and is sent with the recent part of the conversation to an AI model that Cloudflare runs. Our staff have no screen that shows a conversation, unless you attach it to a consultation request. So that they can improve the answers, they do see a question that found nothing on this site, or whose answer you marked as unhelpful: the question and the page that it led to, without who asked it or when. Any email address or phone number is taken out, but a name that you typed in it is not. This applies only to questions asked since the chat began to say so, and the question leaves their list when its conversation is deleted. If you were signed in, it is part of the copy that they make when you ask for your data.",
        "The domain check sends the name that you enter to a public DNS resolver, and we do not store it. Your self-assessment answers stay in your browser. We keep either result only if you send it with a consultation request.",
        "What you type in a form is kept in your browser's tab until you send it, log out or close the tab, and we see none of it before you send it. Our cookie policy lists all that the browser keeps.",
      ],
    },
    {
      title: "How We Use Data",
      blocks: [
        "We use it to answer you, to arrange your consultation, to run your account and to protect the site from abuse. We do not sell it. A message that looks like spam is held until a member of staff has looked at it. An emergency report is never held: we mail it to our on-call staff, and to all our staff if nobody acknowledges it.",
        "We send our newsletter only if you have confirmed by link that you want it, or a named member of staff has recorded that you agreed elsewhere. We keep the time and the source of that consent. Every issue has a link to unsubscribe; if you use it, we remember that, so that no imported list can subscribe you again.",
        "You can choose the newsletter's topics. Our staff may tag your record, and aim an issue by such things as your company, the services that you asked about, and the webinars and whitepapers that you took. Our mail has no tracking pixel. Its links to this site name the issue, and not you.",
        "These companies process data on our behalf:",
        { list: processors },
        "An enquiry, a consultation request or an emergency report may also be passed to the tools that our team works in, such as its chat service, so that we see it quickly. Our security log may be copied to a service that watches it for attacks. Ask us which they are.",
        {
          withTurnstile:
            "When you send an enquiry, a consultation request, a subscription, a webinar registration, a request for a whitepaper or a topic, your browser first runs Cloudflare's Turnstile, which tells people from bots. Cloudflare sees your network address and facts about your browser, and also uses them, under its own privacy policy, to improve that check. An enquiry or a request that does not pass is held for a member of staff to look at.",
        },
        "A webinar's recording may be on YouTube or Vimeo. Your browser contacts them only once you press Play or follow the link, and their own privacy policy then applies. The same goes for the meeting service behind a join link.",
        "We keep data for these periods:",
        {
          columns: ["Data", "Kept for"],
          rows: [
            ["Mail that we have not matched to anyone", "{{heldSpamDays}} days"],
            ["Messages held as suspected spam", "{{heldSpamDays}} days"],
            [
              "Conversations with the assistant, as a visitor",
              "{{visitorChatDays}} days from your last message",
            ],
            ["Conversations with the assistant, signed in", "Until you delete them"],
            ["The text of automatic mail that the site sends", "{{mailBodyDays}} days"],
            [
              "A report that a mail bounced or was marked as spam",
              "{{mailBodyDays}} days, or for as long as it stops mail to your address",
            ],
            [
              "Everything about an enquiry, a consultation request or an emergency report that came to nothing",
              "{{idleLeadMonths}} months from our last dealings",
            ],
            [
              "The same, if you are a client, have an account or take the newsletter",
              "Until you delete it, or ask us to",
            ],
            [
              "Other contacts, whitepaper requests, webinar registrations and topic suggestions",
              "Until you delete them, or ask us to",
            ],
            [
              "Network addresses in our security log, and failed sign-ins",
              `${auditDays} days. A wrong code after your right password stays logged, without the address`,
            ],
            [
              "Accepted proposals, with the record of their acceptance",
              "As the record of our contract, with no set end",
            ],
            ["A company's files and findings", "Until they are deleted, or a file's last day has passed"],
            ["Invoices", "As long as tax law requires"],
          ],
        },
      ],
    },
    {
      title: "Data Security",
      blocks: [
        "Pages and forms travel over HTTPS. Only our staff can read what you send, their access is checked on every request, and their changes and exports are logged. No system is beyond attack, so please never send us a password or a key through this site.",
      ],
    },
    {
      title: "Your Legal Rights",
      blocks: [
        {
          list: {
            Access: "Ask for a copy of what we hold about you.",
            Correction: "Have anything that is wrong or incomplete put right.",
            Erasure: "Have your data deleted, unless the law obliges us to keep it.",
            Objection: "Object to our using it for our own legitimate interests, or for marketing.",
            Restriction: "Have us stop using it while a dispute is settled.",
            Portability: "Receive it in a form that another system can read.",
            "Withdrawal of consent":
              "Take back a consent at any time. What we did before then remains lawful.",
          },
        },
        "With an account, you can download or delete your data yourself, on the Account page. Erasure keeps your company's deals, files and findings, though they no longer show which account sent or wrote them; any proposal that you accepted, with your name and addresses; invoices; a keyed hash of each of your addresses, which stops an old list from adding you again; and entries in our logs of sign-ins, changes and mail, with nothing left in them that names you. If you were on our staff, your name stays in the log, in the history of contacts assigned to you and in the record of any consent that you vouched for, and your network addresses stay for their period. A backup keeps erased data until that backup is deleted.",
        "A copy or an erasure covers every address that we know to be yours, and your account. Ask from one that you have now: if you write from a former one, we first check who you are. If you have used an address that we have not linked to you, ask us about that one too. A conversation that you had without signing in is tied only to your browser: you can read and delete it under History, in the assistant.",
        "To use any of these rights, write to {{privacyEmail}}. It is free, and we answer within a month. You may also complain to {{supervisoryAuthority}}.",
      ],
    },
    {
      title: "Changes to This Policy",
      blocks: [
        "When what we collect or who processes it changes, we change this page and the date at the top of it.",
      ],
    },
    { title: "Contact Us", blocks: ["Write to {{privacyEmail}}, or to {{legalName}}, {{address}}."] },
  ],
};
