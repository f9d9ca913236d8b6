import { Check } from "lucide-react";
import type { ReactNode } from "react";

export function CheckList({ items }: { items: string[] }): ReactNode {
  return (
    <ul className="grid gap-3.5">
      {items.map((item, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: an item may be repeated, and the list is never reordered
        <li key={index} className="flex gap-3">
          <Check size={18} className="mt-1 text-accent" />
          {item}
        </li>
      ))}
    </ul>
  );
}
