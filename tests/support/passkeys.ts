// A passkey in software, written from the WebAuthn specification. The browser tests use Chromium's own.
import { createHash, generateKeyPairSync, randomBytes, sign } from "node:crypto";
import { succeeding } from "./records.ts";
import { password, visitor } from "./site.ts";

const sha256 = (data) => createHash("sha256").update(data).digest();
const hex = (text) => Buffer.from(text, "hex");
const encoded = (fields) =>
  Object.fromEntries(Object.entries(fields).map(([name, bytes]) => [name, bytes.toString("base64url")]));

function authenticator() {
  const { publicKey, privateKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
  const id = randomBytes(16);
  let uses = 0;

  function ceremony(
    type,
    { challenge },
    { origin = "https://site.test", verified = true, counter = ++uses },
    more = 0,
  ) {
    const count = Buffer.alloc(4);
    count.writeUInt32BE(counter);
    const flags = Buffer.of(0x01 | (verified ? 0x04 : 0) | more);
    return {
      clientDataJSON: Buffer.from(JSON.stringify({ type, challenge, origin })),
      authenticatorData: Buffer.concat([sha256("site.test"), flags, count]),
    };
  }
  const credential = (response) => ({
    ...encoded({ id, rawId: id }),
    type: "public-key",
    response: encoded(response),
  });

  return {
    create(options, quirks = {}) {
      const { clientDataJSON, authenticatorData } = ceremony(
        "webauthn.create",
        options,
        { counter: 0, ...quirks },
        0x40,
      );
      const point = publicKey.export({ format: "der", type: "spki" }).subarray(-64);
      const coseKey = [hex("a5010203262001215820"), point.subarray(0, 32), hex("225820"), point.subarray(32)];
      const data = Buffer.concat([
        authenticatorData,
        Buffer.alloc(16),
        Buffer.of(0, id.length),
        id,
        ...coseKey,
      ]);
      // CBOR for {fmt: "none", attStmt: {}, authData}.
      const head = hex("a363666d74646e6f6e656761747453746d74a068617574684461746158");
      return credential({
        clientDataJSON,
        attestationObject: Buffer.concat([head, Buffer.of(data.length), data]),
      });
    },
    get(options, quirks = {}) {
      const parts = ceremony("webauthn.get", options, quirks);
      const signature = sign(
        "sha256",
        Buffer.concat([parts.authenticatorData, sha256(parts.clientDataJSON)]),
        privateKey,
      );
      return credential({ ...parts, signature });
    },
  };
}

/** The body that would add a passkey to the person's account, and the device that holds it. */
export async function newPasskey(person, proof = { password }, quirks = {}) {
  const device = authenticator();
  const options = await succeeding(person.post("/api/account/passkeys/options", proof));
  return { device, body: { name: "A laptop", created: device.create(options, quirks) } };
}

export async function addPasskey(person, proof) {
  const { device, body } = await newPasskey(person, proof);
  const answer = async (asker, path, quirks) => device.get(await succeeding(asker.post(path)), quirks);
  const assertion = (quirks) => answer(visitor(), "/api/auth/passkey/challenge", quirks);
  return {
    ...(await succeeding(person.post("/api/account/passkeys", body))),
    assertion,
    logIn: async (browser, quirks) => browser.post("/api/auth/passkey", { passkey: await assertion(quirks) }),
    proof: async (asker = person) => ({
      password,
      passkey: await answer(asker, "/api/account/passkeys/challenge"),
    }),
  };
}
