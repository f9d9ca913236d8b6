import { type ReactNode, useEffect, useState } from "react";
import { useRouteError } from "react-router-dom";
import { firm } from "#web/lib/site.ts";
import { isMissingScript, reloadOnce } from "#web/lib/stale-build.ts";
import { Button } from "#web/ui/button.tsx";
import { Hero } from "#web/ui/hero.tsx";
import { NotFound } from "#web/ui/not-found.tsx";

export function RouteError(): ReactNode {
  const error = useRouteError();
  const [reloading, setReloading] = useState(isMissingScript(error));
  useEffect(() => {
    if (reloading) setReloading(reloadOnce());
  }, [reloading]);

  if (error instanceof Object && "status" in error && error.status === 404)
    return <NotFound artwork={"artwork" in error ? String(error.artwork) : undefined} />;
  if (reloading) return <div className="on-dark min-h-dvh bg-page" />;
  return (
    <Hero
      title="This page did not load"
      intro={`Check your connection and try again. If it keeps happening, phone us on ${firm().phone}.`}
    >
      <Button onClick={() => location.reload()}>Try again</Button>
    </Hero>
  );
}
