import { type ReactNode, type SyntheticEvent, useEffect, useRef, useState } from "react";
import { limits } from "#contracts/limits.ts";
import { linkTarget } from "#contracts/markdown-dialect.ts";
import { Button } from "../button.tsx";
import { Dialog } from "../dialog.tsx";
import { TextField } from "../fields.tsx";

interface Props {
  /** Of the link that is being changed. */
  address: string | undefined;
  needsWords: boolean;
  /** With an empty address, the link is to be removed. */
  onDone: (address: string, words: string) => void;
  onClose: () => void;
}

function problemWith(address: string): string | undefined {
  if (!address) return "Address is required";
  if (/\s/.test(address)) return "An address has no spaces";
  return linkTarget(address)
    ? undefined
    : "A link must lead to a web page, an email address or a phone number";
}

function LinkForm({ address: current, needsWords, onDone }: Props): ReactNode {
  const [address, setAddress] = useState(current ?? "");
  const [words, setWords] = useState("");
  const [error, setError] = useState<string>();
  const first = useRef<HTMLInputElement>(null);
  useEffect(() => first.current?.select(), []);

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    // React would pass it on to the form that the field is in.
    event.stopPropagation();
    const problem = problemWith(address.trim());
    setError(problem);
    if (!problem) onDone(linkTarget(address.trim()) ?? "", words.trim() || address.trim());
  }

  return (
    <form onSubmit={submit} noValidate className="grid gap-5">
      <TextField
        ref={first}
        label="Address"
        inputMode="url"
        autoComplete="off"
        maxLength={limits.url}
        hint="Such as example.com/report, /services or sales@example.com."
        error={error}
        value={address}
        onChange={({ target }) => setAddress(target.value)}
      />
      {needsWords && (
        <TextField
          label="Words to show"
          optional
          value={words}
          onChange={({ target }) => setWords(target.value)}
        />
      )}
      <div className="flex flex-wrap justify-end gap-2">
        {current && (
          <Button variant="quiet" small onClick={() => onDone("", "")}>
            Remove link
          </Button>
        )}
        <Button type="submit" small>
          {current ? "Change link" : "Add link"}
        </Button>
      </div>
    </form>
  );
}

export function LinkDialog(props: Props): ReactNode {
  return (
    <Dialog title="Link" onClose={props.onClose}>
      <LinkForm {...props} />
    </Dialog>
  );
}
