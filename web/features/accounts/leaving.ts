import { useState } from "react";
import { useNavigate } from "react-router-dom";
import { paths } from "#contracts/paths.ts";
import { api, read } from "#web/lib/api.ts";
import { forgetVisit } from "#web/lib/form-drafts.ts";
import { sessionEvents } from "#web/lib/session-events.ts";
import { toast } from "#web/lib/toast.tsx";
import { forgetAllUnsavedText } from "#web/lib/unsaved-names.ts";
import { forgetUser } from "./session.ts";

let departures = 0;

/** Whether the user has left of their own accord since this screen opened. */
export function useHasLeft(): boolean {
  const [atOpening] = useState(departures);
  return departures > atOpening;
}

/** Goes to the home page, once the server has ended the session. */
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
  const navigate = useNavigate();
  return async () => {
    try {
      await read(api.auth.logout.$post());
    } catch (error) {
      console.error(error);
      // They meant to leave, and may walk away all the same.
      forgetAllUnsavedText();
      forgetVisit();
      await navigate(paths.home);
      sessionEvents.onUserChange();
      const description = "There was a problem signing out. Please try again.";
      return toast({ title: "Error signing out", description, tone: "failure" });
    }
    await leave();
  };
}
