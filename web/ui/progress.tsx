import type { ReactNode } from "react";

/** With no value, it shows only that work is going on. */
export function Progress({ label, value, max }: { label: string; value?: number; max?: number }): ReactNode {
  return (
    <progress
      aria-label={label}
      value={value}
      max={max || 1}
      className="h-2 w-full appearance-none overflow-hidden rounded-full bg-line motion-safe:indeterminate:animate-pulse [&:indeterminate::-webkit-progress-bar]:bg-accent/50 [&::-moz-progress-bar]:bg-accent [&::-webkit-progress-bar]:bg-line [&::-webkit-progress-value]:bg-accent"
    />
  );
}
