import {
  browserSupportsWebAuthn,
  browserSupportsWebAuthnAutofill,
  WebAuthnAbortService,
} from "@simplewebauthn/browser";
import { KeyRound } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import type { Assertion } from "#contracts/passkeys.ts";
import { api, read } from "#web/lib/api.ts";
import { toast } from "#web/lib/toast.tsx";
import { Button } from "#web/ui/button.tsx";
import { askForPasskey } from "./passkeys.ts";
import { changeUser } from "./session.ts";

const route = api.auth.passkey;
/** Before the ten minutes of a challenge are up. */
const renewMs = 8 * 60_000;

async function logIn(passkey: Assertion): Promise<void> {
  changeUser((await read(route.$post({ json: { passkey } }))).user);
  toast({ title: "Login successful", description: "Welcome back" });
}

const failed = (error: Error): void =>
  toast({ title: "Login failed", description: error.message, tone: "failure" });

/** Has the browser offer passkeys under the email field. Answers how to stop. */
function offerByAutofill(): () => void {
  let stopped = false;
  async function offer(): Promise<void> {
    if (!(await browserSupportsWebAuthnAutofill())) return;
    const options = await read(route.challenge.$post());
    if (stopped) return;
    await logIn(await askForPasskey(options, { byAutofill: true })).catch(failed);
  }
  // No one has asked for this, so a failure before they choose a passkey goes unsaid.
  const quietly = (): void => void offer().catch(() => undefined);
  quietly();
  const timer = setInterval(quietly, renewMs);
  return () => {
    stopped = true;
    clearInterval(timer);
    WebAuthnAbortService.cancelCeremony();
  };
}

export function PasskeyLogin(): ReactNode {
  const [asking, setAsking] = useState(false);
  // A browser takes one request at a time.
  useEffect(() => (asking ? undefined : offerByAutofill()), [asking]);
  if (!browserSupportsWebAuthn()) return null;
  async function ask(): Promise<void> {
    setAsking(true);
    await read(route.challenge.$post()).then(askForPasskey).then(logIn).catch(failed);
    setAsking(false);
  }
  return (
    <Button variant="secondary" disabled={asking} onClick={ask}>
      <KeyRound size={18} /> Use a passkey
    </Button>
  );
}
