/** Every cookie that the site sets. The Worker and the cookie policy both read this. */
export const cookies = {
  session: {
    name: "__Host-session",
    days: 7,
    purpose: "Keeps you signed in. It is renewed as you use the site, and removed when you log out.",
  },
  device: {
    name: "__Host-device",
    days: 90,
    purpose:
      "Remembers that this browser has signed in to your account, so that someone guessing at your password cannot lock you out, and so that we can tell you when another does.",
  },
  visitor: {
    name: "__Host-visitor",
    days: 30,
    purpose:
      "Set when you ask the assistant something without signing in, so that only your browser can read or continue that conversation.",
  },
} as const;
