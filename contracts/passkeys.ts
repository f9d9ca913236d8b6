import * as z from "zod/mini";
import { form, requiredText } from "./fields.ts";

const notAPasskey = "This is not a passkey's answer";
const encoded = z.string(notAPasskey).check(z.maxLength(16_384, notAPasskey));

const credential = <Shape extends z.core.$ZodLooseShape>(response: Shape) =>
  z.object(
    {
      id: encoded,
      rawId: encoded,
      type: z.literal("public-key", notAPasskey),
      response: z.object({ clientDataJSON: encoded, ...response }, notAPasskey),
    },
    notAPasskey,
  );

/** What a browser answers when it is asked to use a passkey, as WebAuthn puts it in JSON. */
export const assertion = credential({ authenticatorData: encoded, signature: encoded });
export type Assertion = z.output<typeof assertion>;

export const passkeyLoginSchema = form({ passkey: assertion });

export const passkeyNameSchema = form({
  name: requiredText("Name", { min: 1, max: 60, missing: "Give it a name, such as Work laptop" }),
});

export const newPasskeySchema = form({
  ...passkeyNameSchema.shape,
  created: credential({
    attestationObject: encoded,
    transports: z.optional(z.array(z.string().check(z.maxLength(20))).check(z.maxLength(10))),
  }),
});
export type NewPasskey = z.output<typeof newPasskeySchema>;
