import { ImagePlus } from "lucide-react";
import { type ReactNode, useId } from "react";
import { Button } from "#web/ui/button.tsx";
import { DialogButton } from "#web/ui/dialog-button.tsx";
import { MediaPicker } from "./media-picker.tsx";

interface Props {
  label: string;
  value: string | null;
  onChange: (url: string | null) => void;
  error?: string | undefined;
  hint?: ReactNode;
}

/** One image from the library, as its address. */
export function MediaField({ label, value, onChange, error, hint }: Props): ReactNode {
  const id = useId();
  const frame = "h-16 w-22 flex-none rounded-lg border";
  return (
    <fieldset className="min-w-0 text-sm" aria-describedby={id}>
      <legend className="mb-1.5 font-medium">{label}</legend>
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
        {value ? (
          <img src={value} alt="Chosen" className={`${frame} chequered object-scale-down`} />
        ) : (
          <div className={`${frame} grid place-items-center border-dashed text-muted`}>
            <ImagePlus size={20} />
          </div>
        )}
        <DialogButton
          variant="secondary"
          small
          dialog={(close) => <MediaPicker onChoose={({ url }) => onChange(url)} onClose={close} />}
        >
          {value ? "Change image" : "Choose an image"}
        </DialogButton>
        {value && (
          <Button variant="quiet" small onClick={() => onChange(null)}>
            Remove image
          </Button>
        )}
      </div>
      <div id={id}>
        {hint && <p className="mt-1.5 text-muted">{hint}</p>}
        {error && (
          <p role="alert" className="mt-1.5 text-danger">
            {error}
          </p>
        )}
      </div>
    </fieldset>
  );
}
