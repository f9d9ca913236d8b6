import { URI } from "otpauth";
import { account, mailTo, password, travel, visitor } from "./site.ts";

export const whoIs = async (person) => (await person.get("/api/auth/session")).json.user;

export const logIn = (person, email, tried = password, code = undefined) =>
  person.post("/api/auth/login", { email, password: tried, code });

export const tally = (answers) => answers.map(({ status }) => status).sort();

/** The tokens of the links to `page` that an address has been sent, newest first. */
export async function tokensTo(email, page) {
  const link = new RegExp(`${page}\\?token=(\\S+)`);
  return (await mailTo(email)).flatMap((mail) => link.exec(mail.text)?.[1] ?? []);
}

export const subjectsTo = async (email) => (await mailTo(email)).map((mail) => mail.subject);

export async function verifiedMember(options = {}) {
  const person = await account("member", options);
  const [token] = await tokensTo(person.email, "/verify-email");
  await person.post("/api/auth/verify", { token });
  return person;
}

export async function resetToken(email) {
  await visitor().post("/api/auth/forgot", { email });
  return (await tokensTo(email, "/reset-password"))[0];
}

/** An authenticator app. `next` waits for its next code. */
export function appFor(uri) {
  const totp = URI.parse(uri);
  const code = (steps = 0) => totp.generate({ timestamp: Date.now() + steps * 30_000 });
  return {
    secret: totp.secret.base32,
    code,
    next() {
      travel(0.5);
      return code();
    },
    wrong: () =>
      ["000000", "111111", "222222", "333333"].find((guess) => ![-1, 0, 1].map(code).includes(guess)),
  };
}

export async function enrol(person, proof = { password }) {
  // Stops the clock, so that a code cannot lapse part-way through a test.
  travel(0);
  const app = appFor((await person.post("/api/account/totp", proof)).json.uri);
  const { json } = await person.post("/api/account/totp/confirm", { code: app.code() });
  return { ...app, recoveryCodes: json.recoveryCodes };
}

/** A script that has a token of the person's. */
export async function scriptOf(person, scopes, fields = {}) {
  const { status, json, text } = await person.post("/api/admin/tokens", {
    name: "A script",
    scopes,
    password,
    ...fields,
  });
  if (status !== 201) throw new Error(text);
  return { ...visitor({ token: json.token }), ...json };
}
