import { useNavigate } from "react-router-dom";
import { paths } from "#contracts/paths.ts";
import { toast } from "#web/lib/toast.tsx";
import { changeUser, type SessionUser } from "./session.ts";

/** Where a reset or an invitation leads. With no user, the account has a second factor still to pass. */
export function useArrival(title: string): (answer: { user: SessionUser | null }) => Promise<void> {
  const navigate = useNavigate();
  return async ({ user }) => {
    changeUser(user);
    toast({
      title,
      description: user
        ? "You are now logged in"
        : "Log in with it, and your second factor, or use your passkey",
    });
    const atWork = user && user.role !== "member" && user.outstanding.length === 0;
    await navigate(atWork ? paths.admin : paths.account, { replace: true });
  };
}
