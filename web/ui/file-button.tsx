import { Upload } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { Button } from "./button.tsx";

interface Props {
  accept?: string;
  disabled?: boolean;
  onChoose: (file: File) => void;
  children: ReactNode;
}

export function FileButton({ accept, disabled, onChoose, children }: Props): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button variant="secondary" small disabled={disabled} onClick={() => input.current?.click()}>
        <Upload size={16} /> {children}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        onChange={({ target }) => {
          if (target.files?.[0]) onChoose(target.files[0]);
          // Or choosing the same file again, once corrected, would not count as a change.
          target.value = "";
        }}
      />
    </>
  );
}
