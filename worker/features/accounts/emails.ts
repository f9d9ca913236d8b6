import { longMoment } from "#contracts/days.ts";
import { linkLifetime } from "#contracts/link-lifetimes.ts";
import { paths } from "#contracts/paths.ts";
import { roleInASentence, type TeamRole } from "#contracts/roles.ts";
import type { Letter } from "#worker/platform/mail/compose.ts";
import { firm } from "#worker/platform/site.ts";
import type { Source } from "./source.ts";

// Anyone can have these sent to any address, so they repeat nothing that was typed.
export const linkLetters = {
  verify: (siteUrl: string, token: string): Letter => ({
    subject: `Confirm your email address for ${firm().name}`,
    heading: "Confirm your email address",
    paragraphs: [
      `An account was opened at ${firm().name} with this address. If that was you, confirm it. The link works once, for ${linkLifetime("verify")}.`,
      "If it was not you, do not confirm: that would let whoever opened the account see what you have sent us. You can ignore this mail, or take the address back by choosing a password of your own.",
    ],
    action: { label: "Confirm my address", url: siteUrl + paths.verify(token) },
    hasSecretLink: true,
    aside: { label: "I did not open this account", url: siteUrl + paths.forgot },
  }),
  reset: (siteUrl: string, token: string): Letter => ({
    subject: `Reset your password for ${firm().name}`,
    heading: "Choose a new password",
    paragraphs: [
      `Someone asked to reset the password of the account with this address. The link works once, for ${linkLifetime("reset")}.`,
      "If it was not you, ignore this mail. Your password has not changed.",
    ],
    action: { label: "Choose a new password", url: siteUrl + paths.reset(token) },
    hasSecretLink: true,
  }),
  "new-email": (siteUrl: string, token: string): Letter => ({
    subject: `Confirm your new email address for ${firm().name}`,
    heading: "Confirm your new address",
    paragraphs: [
      `Someone asked to move their ${firm().name} account to this address. The link works once, for ${linkLifetime("new-email")}, and only while signed in to that account.`,
      "If it was not you, ignore this mail.",
    ],
    action: { label: "Confirm my new address", url: siteUrl + paths.confirmEmail(token) },
    hasSecretLink: true,
  }),
};

export function invitationLetter(siteUrl: string, token: string, inviter: string, role: TeamRole): Letter {
  return {
    subject: `Your invitation to the ${firm().name} team`,
    heading: "Join the team",
    paragraphs: [
      `${inviter} has invited you to the admin area of ${firm().name}, as ${roleInASentence[role]}.`,
      `The link works once, for ${linkLifetime("invitation")}. If you were not expecting it, ignore this mail.`,
    ],
    action: { label: "Accept the invitation", url: siteUrl + paths.invitation(token) },
    hasSecretLink: true,
  };
}

export function securityNotice(news: string, siteUrl: string): Letter {
  return {
    subject: news,
    heading: news,
    paragraphs: [
      `This concerns your account at ${firm().name}. If it was you, there is nothing more to do.`,
      `If it was not, reset your password now and tell us at ${firm().securityEmail}.`,
    ],
    aside: { label: "Reset my password", url: siteUrl + paths.forgot },
  };
}

export function newDeviceNotice({ device, place }: Source, siteUrl: string): Letter {
  return {
    ...securityNotice("Your account was signed in to from a new device", siteUrl),
    facts: { Device: device, Near: place ?? undefined, Time: longMoment(new Date(), firm().timeZone) },
    action: { label: "See where I am signed in", url: siteUrl + paths.account },
  };
}

export function passkeysRequiredNotice(siteUrl: string): Letter {
  return {
    subject: "The admin area now needs a passkey",
    heading: "The admin area now needs a passkey",
    paragraphs: [
      `An owner of the ${firm().name} site has required passkeys of the team. The admin area now opens only when you sign in with one.`,
      "If you have none, add one on your account page. Your API tokens stop until you do.",
    ],
    action: { label: "Go to my account", url: siteUrl + paths.account },
  };
}

/** To the old address, from which the password can no longer be reset. */
export function emailChangedNotice(newAddress: string | undefined): Letter {
  return {
    subject: "Your email address was changed",
    heading: "Your email address was changed",
    paragraphs: [
      `The ${firm().name} account that had this address now has another. If you changed it, there is nothing more to do.`,
      `If you did not, tell us at once at ${firm().securityEmail}.`,
    ],
    facts: { "New address": newAddress },
  };
}
