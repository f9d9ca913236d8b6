import type { Permission } from "#contracts/permissions.ts";
import type { Role } from "#contracts/roles.ts";
import type { Bindings } from "../bindings.ts";
import type { Runtime } from "../runtime.ts";

export interface User {
  id: string;
  email: string;
  fullName: string;
  role: Role;
  /** Their role's or, with an API token, those of its scopes that their role still has. Ask with `can`. */
  permissions: Permission[];
  /** Anyone can register any address. Until this is true, `email` gives no right to anything. */
  verified: boolean;
  /** Whether it has a second factor, which every session of such an account has passed. */
  enrolled: boolean;
  /** Whom the account belongs to. Null until it is verified. */
  personId: string | null;
}

export interface PublicEnv {
  Bindings: Bindings;
  /** `findUser` is for a route that anyone may use, but that cares who is signed in. */
  Variables: { runtime: Runtime; findUser: () => Promise<User | null> };
}

export interface SignedInEnv {
  Bindings: Bindings;
  Variables: PublicEnv["Variables"] & {
    user: User;
    /** Empty with an API token. */
    sessionId: string;
  };
}
