import { useState } from "react";
import { useNavigate } from "react-router-dom";
import { paths } from "#contracts/paths.ts";
import { api, read } from "#web/lib/api.ts";
import { toast } from "#web/lib/toast.tsx";
import { forgetUser } from "./session.ts";

let departures = 0;

/** Whether the user has left of their own accord since this screen opened. */
export function useHasLeft(): boolean {
  const [atOpening] = useState(departures);
  return departures > atOpening;
}

/** Forgets who was signed in, and goes to the home page. */
export function useLeave(): () => Promise<void> {
  const navigate = useNavigate();
  return async () => {
    departures++;
    forgetUser();
    await navigate(paths.home, { replace: true });
  };
}

export function useLogOut(): () => Promise<void> {
  const leave = useLeave();
  return async () => {
    await read(api.auth.logout.$post()).catch((error: unknown) => {
      console.error(error);
      const description =
        "There was a problem signing out. Please try again. This browser is still signed in: reload the page, then log out.";
      toast({ title: "Error signing out", description, tone: "failure" });
    });
    // After a failure too. They meant to leave, and may walk away all the same.
    await leave();
  };
}
