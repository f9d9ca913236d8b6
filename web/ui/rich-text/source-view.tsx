import { type ReactNode, useImperativeHandle, useRef } from "react";
import { literal } from "#contracts/markdown-source.ts";
import { Tools } from "./tools.tsx";
import type { ViewProps } from "./view.ts";

export function SourceView({
  ref,
  name,
  control,
  value,
  onChange,
  imageTool,
  viewTool,
}: ViewProps): ReactNode {
  const area = useRef<HTMLTextAreaElement>(null);
  useImperativeHandle(ref, () => ({
    focus: () => area.current?.focus(),
    insertImage({ url, alt }) {
      const caret = area.current?.selectionEnd ?? value.length;
      onChange(`${value.slice(0, caret)}\n\n![${literal(alt)}](${url})\n\n${value.slice(caret)}`);
    },
  }));
  return (
    <>
      <Tools label="Formatting" className="border-b">
        {imageTool}
        {viewTool}
      </Tools>
      <textarea
        ref={area}
        name={name}
        {...control}
        value={value}
        onChange={({ target }) => onChange(target.value)}
        className="min-h-0 flex-1 resize-none px-3.5 py-3 font-mono leading-relaxed outline-none sm:text-sm"
      />
    </>
  );
}
