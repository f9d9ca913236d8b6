import { clsx } from "clsx";
import { ImagePlus } from "lucide-react";
import {
  type ComponentType,
  type ReactNode,
  type Ref,
  useEffect,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import { type Control, type FieldValues, type Path, useController } from "react-hook-form";
import { limits } from "#contracts/limits.ts";
import { preferSource, prefersSource } from "#web/lib/writing-preference.ts";
import { Field } from "./fields.tsx";
import { SourceView } from "./rich-text/source-view.tsx";
import { Tool } from "./rich-text/tools.tsx";
import type { ChosenImage, ViewHandle, ViewProps } from "./rich-text/view.ts";

interface Props {
  label: string;
  name: string;
  value: string;
  onChange: (markdown: string) => void;
  error?: string | undefined;
  hint?: ReactNode;
  /** Less tall unless its text is long, for several on one screen. */
  compact?: boolean;
  /** Draws the dialog behind the image button. Without it there is no such button. */
  pickImage?: (insert: (image: ChosenImage) => void, close: () => void) => ReactNode;
  ref?: Ref<{ focus(): void }>;
}

let loaded: ComponentType<ViewProps> | undefined;

/** Not `lazy`, since the source view stands in while it loads, and for good if it never does. */
function useRichView(wanted: boolean): { RichView?: ComponentType<ViewProps>; failed?: boolean } {
  const [state, setState] = useState<ReturnType<typeof useRichView>>({ RichView: loaded });
  useEffect(() => {
    // The first test keeps the library out of the Worker's bundle.
    if (import.meta.env.SSR || !wanted) return;
    import("./rich-text/rich-view.tsx").then(
      ({ RichView }) => {
        loaded = RichView;
        setState({ RichView });
      },
      () => setState({ failed: true }),
    );
  }, [wanted]);
  return state;
}

const tooLongForRich = `Past ${limits.richText.toLocaleString("en")} characters, a text is edited as Markdown so that typing stays quick.`;
const notLoaded = "The formatting tools did not load. You can write in Markdown, or reload the page.";

/** A rich editor whose value is Markdown. */
export function MarkdownField({ error, hint, compact, pickImage, ref, ...shared }: Props): ReactNode {
  const [source, setSource] = useState(prefersSource);
  // The source view is never taken from under someone who is typing in it.
  const [typingSource, setTypingSource] = useState(false);
  const [picking, setPicking] = useState(false);
  // Settled once, so that the buttons below never move as someone types.
  const [isShort] = useState(compact && shared.value.length < 1000);
  const { RichView, failed } = useRichView(!source);
  const tooLong = shared.value.length > limits.richText;
  const View = (!source && !typingSource && !tooLong && RichView) || SourceView;

  const view = useRef<ViewHandle>(null);
  const box = useRef<HTMLDivElement>(null);
  const hasFocus = useRef(false);
  const focus = (): void => view.current?.focus();
  useImperativeHandle(ref, () => ({ focus }));
  // biome-ignore lint/correctness/useExhaustiveDependencies: the focus moves from one view to the next
  useLayoutEffect(() => {
    if (hasFocus.current) focus();
  }, [View]);

  function toggleView(): void {
    const next = View !== SourceView;
    hasFocus.current = true;
    preferSource(next);
    setSource(next);
    setTypingSource(false);
  }
  function pick(): void {
    // The dialog hands the focus back to whatever had it.
    focus();
    setPicking(true);
  }

  const reason = tooLong ? tooLongForRich : failed && notLoaded;
  return (
    <Field label={shared.label} error={error} hint={hint} onLabelClick={focus}>
      {(control) => (
        <>
          {/* biome-ignore lint/a11y/noStaticElementInteractions: it only notes where the focus is */}
          <div
            ref={box}
            className={clsx("writing-box", isShort ? "h-72" : "h-[min(36rem,75dvh)]")}
            onFocus={({ target }) => {
              hasFocus.current = true;
              if (target instanceof HTMLTextAreaElement) setTypingSource(true);
            }}
            onBlur={({ relatedTarget, target }) => {
              // A view that is being replaced, or a window that loses the focus, is not being left.
              if (box.current?.contains(relatedTarget) || !document.hasFocus()) return;
              queueMicrotask(() => {
                if (!target.isConnected) return;
                hasFocus.current = false;
                setTypingSource(false);
              });
            }}
          >
            <View
              {...shared}
              ref={view}
              control={control}
              imageTool={pickImage && <Tool name="Insert an image" icon={ImagePlus} onPress={pick} />}
              viewTool={
                <Tool
                  name="Markdown"
                  className="ml-auto"
                  pressed={View === SourceView}
                  unavailable={Boolean(reason)}
                  onPress={toggleView}
                />
              }
            />
            {reason && <p className="border-t bg-sunken px-3.5 py-2 text-sm text-muted">{reason}</p>}
          </div>
          {picking &&
            pickImage?.(
              (image) => {
                view.current?.insertImage(image);
                setPicking(false);
              },
              () => setPicking(false),
            )}
        </>
      )}
    </Field>
  );
}

/** The same, as a field of a form, which can then focus it when it is refused. */
export function MarkdownFormField<Values extends FieldValues, Output>({
  control,
  ...props
}: Omit<Props, "value" | "onChange" | "error" | "ref"> & {
  control: Control<Values, unknown, Output>;
  name: Path<Values>;
}): ReactNode {
  const { field, fieldState } = useController({ control, name: props.name });
  return (
    <MarkdownField
      {...props}
      ref={field.ref}
      value={field.value ?? ""}
      onChange={field.onChange}
      error={fieldState.error?.message}
    />
  );
}
