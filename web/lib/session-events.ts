/** How the session, the API client and the query cache hear of each other, though any may load first or not at all. */
export const sessionEvents: Record<"onUserChange" | "onAccountChange" | "onRefusal", () => unknown> & {
  onRequest?: ((headers: Headers) => void) | undefined;
} = {
  onAccountChange: () => undefined,
  onUserChange: () => undefined,
  onRefusal: () => undefined,
};
