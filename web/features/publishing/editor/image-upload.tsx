import { ImagePlus } from "lucide-react";
import type { ReactNode } from "react";
import { MediaPicker } from "#web/features/media/media-picker.tsx";
import { DialogButton } from "#web/ui/dialog-button.tsx";

interface Props {
  onUploaded: (image: { url: string; alt: string }) => void;
  children: ReactNode;
}

export function ImageUpload({ onUploaded, children }: Props): ReactNode {
  return (
    <DialogButton
      variant="secondary"
      small
      dialog={(close) => <MediaPicker onChoose={onUploaded} onClose={close} />}
    >
      <ImagePlus size={16} /> {children}
    </DialogButton>
  );
}
