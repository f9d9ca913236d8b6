// A mailed link's token moves from the address to its entry in the tab's history. So a reload and Back still work,
// but it is not on screen, and does not go with a copied address or a bookmark.
import { type ReactNode, useRef } from "react";
import { Navigate, useLocation } from "react-router-dom";

export function WithTokenHidden({ children }: { children: ReactNode }): ReactNode {
  const { pathname, search, hash } = useLocation();
  const query = new URLSearchParams(search);
  const token = query.get("token");
  if (token === null) return children;
  query.delete("token");
  return <Navigate to={{ pathname, search: query.toString(), hash }} state={{ token }} replace />;
}

export function useLinkToken(): string {
  const kept = useRef("");
  // A link within the page, such as to a footnote, makes an entry that has none.
  kept.current = (useLocation().state as { token?: string } | null)?.token ?? kept.current;
  return kept.current;
}
