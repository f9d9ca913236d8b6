import type { ReactNode } from "react";
import { useListAddress } from "#web/ui/list-address.tsx";
import { Screen } from "#web/ui/screen.tsx";
import { Library } from "../library.tsx";
import { MediaDialog } from "../media-dialog.tsx";
import { Uploader } from "../uploader.tsx";

export function Component(): ReactNode {
  const [place, change] = useListAddress();
  const id = place.get("open");
  const open = (id: string): void => change({ open: id, after: place.get("after") ?? "" });
  return (
    <Screen
      title="Media"
      description="Each upload is turned upright, cleared of its location and camera details, and resized for every screen."
    >
      <Uploader>
        <Library onOpen={({ id }) => open(id)} />
      </Uploader>
      {id && <MediaDialog key={id} id={id} onClose={() => open("")} />}
    </Screen>
  );
}
