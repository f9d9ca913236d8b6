import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { paths } from "#contracts/paths.ts";
import { useSite } from "#web/lib/site.ts";
import { Photo } from "#web/ui/picture.tsx";

export function Logo(): ReactNode {
  const { firm, logo } = useSite();
  const alone = firm.logoLayout === "alone";
  const mark =
    typeof logo === "string" ? (
      <svg viewBox="0 0 32 32" aria-hidden="true" className="size-7 flex-none fill-accent">
        <path d={logo} />
      </svg>
    ) : (
      logo && (
        <Photo
          picture={{ ...logo, alt: "" }}
          eager
          sizes="10rem"
          className={`h-8 w-auto object-contain object-left ${alone ? "max-w-44 min-w-0" : "max-w-20 flex-none"} ${firm.logoOnWhite ? "rounded-md bg-[#fff] p-1" : ""}`}
        />
      )
    );
  return (
    <Link
      to={paths.home}
      className="inline-flex max-w-full min-w-0 items-center gap-2.5 rounded text-xl font-semibold tracking-tight"
    >
      {mark}
      <span
        className={
          alone
            ? "sr-only"
            : firm.shortName.length > 10
              ? "line-clamp-2 text-base/4.5 sm:text-xl/5.5"
              : "truncate"
        }
      >
        {firm.shortName}
      </span>
    </Link>
  );
}
