import { type ComponentProps, type ReactNode, useEffect, useState } from "react";
import { minimumPassword } from "#contracts/limits.ts";
import type { Role } from "#contracts/roles.ts";
import { firm } from "#web/lib/site.ts";
import { useSettled } from "#web/lib/use-settled.ts";
import { TextField } from "#web/ui/fields.tsx";

type Props = {
  holder: Role;
  /** The holder's name and address, as far as they are known. */
  names: (string | null | undefined)[];
} & ComponentProps<typeof TextField>;

/** Warns of a poor password as it is typed. The server refuses one from the team, and takes it from a member. */
export function NewPasswordField({ holder, names, onChange, ...field }: Props): ReactNode {
  const [typed, setTyped] = useState("");
  const [weakness, setWeakness] = useState<string>();
  const password = useSettled(typed);
  const own = names.join(" ");
  const minimum = minimumPassword[holder];
  useEffect(() => {
    let current = true;
    if (password.length < minimum) setWeakness(undefined);
    else
      import("#contracts/password-strength.ts").then(
        ({ weaknessOf }) => current && setWeakness(weaknessOf(password, [firm().name, own])),
        // Only the warning is lost.
        () => undefined,
      );
    return () => {
      current = false;
    };
  }, [password, own, minimum]);
  const advice =
    holder === "member"
      ? "You can keep it, but four unrelated words are safer."
      : "Try four unrelated words instead.";
  return (
    <TextField
      type="password"
      autoComplete="new-password"
      hint={
        // Room for two lines, so that the button below does not move from under a press.
        <span role="status" className="block min-h-10">
          {weakness && !field.error ? (
            <span className="text-warning">
              {weakness}. {advice}
            </span>
          ) : (
            `At least ${minimum} characters.`
          )}
        </span>
      }
      onChange={(event) => {
        setTyped(event.target.value);
        onChange?.(event);
      }}
      {...field}
    />
  );
}
