import { Tabs as Radix } from "radix-ui";
import type { ReactNode } from "react";

interface Props {
  label: string;
  /** Each tab's name and its panel. */
  tabs: Record<string, ReactNode>;
  value?: string;
  onChange?: (name: string) => void;
  /** Hides the other panels instead of removing them, so that text typed in one is not lost. */
  keepPanels?: true;
}

export function Tabs({ label, tabs, value, onChange, keepPanels }: Props): ReactNode {
  const names = Object.keys(tabs);
  return (
    <Radix.Root defaultValue={names[0]} value={value} onValueChange={onChange} className="min-w-0">
      <Radix.List aria-label={label} className="mb-6 flex flex-wrap gap-1 rounded-xl border bg-sunken p-1">
        {names.map((name) => (
          <Radix.Trigger
            key={name}
            value={name}
            className="min-h-9 flex-1 rounded-lg border border-transparent px-1.5 text-sm sm:px-3 font-medium whitespace-nowrap text-muted hover:text-strong aria-selected:border-edge/60 aria-selected:bg-card aria-selected:text-strong aria-selected:shadow-xs"
          >
            {name}
          </Radix.Trigger>
        ))}
      </Radix.List>
      {names.map((name) => (
        <Radix.Content
          key={name}
          value={name}
          tabIndex={-1}
          forceMount={keepPanels}
          className="outline-none data-[state=inactive]:hidden"
        >
          {tabs[name]}
        </Radix.Content>
      ))}
    </Radix.Root>
  );
}
