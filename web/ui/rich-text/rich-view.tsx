import type { Command, EditorState } from "prosemirror-state";
import {
  type ReactNode,
  useEffectEvent,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import { toast } from "#web/lib/toast.tsx";
import { insertImage, linkRange, setLink } from "./commands.ts";
import { createEditor, type Editor } from "./editor.ts";
import { LinkDialog } from "./link-dialog.tsx";
import { ContextTools, canLink, FormattingTools } from "./toolbars.tsx";
import type { ViewProps } from "./view.ts";

export function RichView({
  ref,
  label,
  control,
  value,
  onChange,
  imageTool,
  viewTool,
}: ViewProps): ReactNode {
  const mount = useRef<HTMLDivElement>(null);
  const editor = useRef<Editor>(undefined);
  const [state, setState] = useState<EditorState>();
  const [linking, setLinking] = useState(false);

  function apply(command: Command): void {
    const view = editor.current?.view;
    if (view) command(view.state, view.dispatch, view);
  }
  const focus = (): void => editor.current?.view.focus();
  function run(command: Command): void {
    apply(command);
    focus();
  }
  function openLink(): void {
    // The dialog hands the focus back to whatever had it.
    focus();
    setLinking(true);
  }

  const changed = useEffectEvent(onChange);
  const onLinkKey = useEffectEvent(() => state && canLink(state) && openLink());
  const onImagesLeftOut = useEffectEvent((count: number) => {
    if (count === 0) return;
    const advice = imageTool
      ? "Save each as a file, and add it with Insert an image."
      : "This field takes no images.";
    toast({
      title: count === 1 ? "An image was left out" : `${count} images were left out`,
      description: `Images cannot be pasted or dropped here. ${advice}`,
      tone: "failure",
    });
  });
  const create = useEffectEvent((element: HTMLElement) =>
    createEditor(element, value, {
      onChange: (markdown) => changed(markdown),
      onState: setState,
      onImagesLeftOut: (count) => onImagesLeftOut(count),
      onLinkKey: () => onLinkKey(),
    }),
  );
  useLayoutEffect(() => {
    const created = mount.current ? create(mount.current) : undefined;
    editor.current = created;
    return () => created?.view.destroy();
  }, []);
  // Not a passive effect, which could run after the next keystroke.
  useLayoutEffect(() => editor.current?.follow(value), [value]);
  useImperativeHandle(ref, () => ({ focus, insertImage: (image) => apply(insertImage(image)) }));

  const range = state && linking ? linkRange(state) : undefined;
  return (
    <>
      {state && <FormattingTools {...{ state, run, imageTool, viewTool }} onLink={openLink} />}
      <div className="min-h-0 flex-1 overflow-y-auto">
        {/* biome-ignore lint/a11y/useSemanticElements: no element holds formatted text */}
        <div
          ref={mount}
          role="textbox"
          tabIndex={0}
          aria-multiline
          aria-label={label}
          {...control}
          className="prose rich-text"
        />
      </div>
      {state && <ContextTools {...{ state, run, apply }} />}
      {range && (
        <LinkDialog
          address={range.link?.attrs.url}
          needsWords={range.from === range.to}
          onDone={(address, words) => {
            apply(setLink(address, words));
            setLinking(false);
          }}
          onClose={() => setLinking(false)}
        />
      )}
    </>
  );
}
