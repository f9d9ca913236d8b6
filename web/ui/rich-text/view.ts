import type { ReactNode, Ref } from "react";

export interface ChosenImage {
  url: string;
  alt: string;
}

export interface ViewHandle {
  focus(): void;
  insertImage(image: ChosenImage): void;
}

/** What the field gives to either of its views, the rich one and the source. */
export interface ViewProps {
  ref: Ref<ViewHandle>;
  label: string;
  name: string;
  control: { id: string; "aria-invalid": true | undefined; "aria-describedby": string | undefined };
  value: string;
  onChange: (markdown: string) => void;
  imageTool: ReactNode;
  viewTool: ReactNode;
}
