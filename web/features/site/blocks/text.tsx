import { clsx } from "clsx";
import type { ReactNode } from "react";
import type { BlockOf } from "#contracts/blocks.ts";
import { Photo } from "#web/ui/picture.tsx";
import { Prose } from "#web/ui/prose.tsx";
import { ReadingLayout } from "#web/ui/reading-layout.tsx";
import { Reveal } from "#web/ui/reveal.tsx";
import { useDrawing } from "./drawing.ts";
import { BlockHeading, Buttons, besideHeading, hasHeading, isUpright } from "./parts.tsx";

export function TextView({ block }: { block: BlockOf<"text"> }): ReactNode {
  const { html } = useDrawing().prose(block.markdown);
  const beside = block.layout === "beside" && hasHeading(block);
  return (
    <div className={beside ? besideHeading : "grid grid-cols-1 gap-8"}>
      <BlockHeading block={block} />
      <Prose html={html} className={clsx("min-w-0", beside && block.eyebrow && "lg:pt-8")} />
    </div>
  );
}

const idsOfTheApp = /^(app|main|mobile-menu|(page|site)-(data|options)|)$/;

/** Other sites link to the sections of a policy, so their ids stay as plain as they have always been. */
function plainId(id: string): string {
  const plain = id.replace(/^section-(\d+-)?/, "");
  return idsOfTheApp.test(plain) ? id : plain;
}

export function DocumentView({ block }: { block: BlockOf<"text"> }): ReactNode {
  const { html, headings } = useDrawing().prose(block.markdown);
  return (
    <ReadingLayout contents={headings.map(({ id, text }) => ({ id: plainId(id), text }))}>
      <BlockHeading block={block} />
      <Prose html={html.replace(/(?<=<h2 id=")[^"]+/g, plainId)} className="not-first:mt-8" />
    </ReadingLayout>
  );
}

export function ImageTextView({ block }: { block: BlockOf<"image-text"> }): ReactNode {
  const { picture, prose } = useDrawing();
  const image = picture(block.image);
  return (
    <div className={clsx("grid grid-cols-1 items-center gap-x-20 gap-y-10", image && "lg:grid-cols-2")}>
      <div className="grid grid-cols-1 gap-6">
        <BlockHeading block={block} />
        {block.markdown && <Prose html={prose(block.markdown).html} />}
        <div className="mt-2 flex flex-wrap gap-3 empty:hidden max-sm:*:grow">
          <Buttons buttons={block.buttons} />
        </div>
      </div>
      {image && (
        <Reveal className={clsx(block.side === "left" && "lg:-order-1")}>
          <Photo
            picture={image}
            sizes="(min-width: 64rem) 36rem, 100vw"
            className={clsx("w-full rounded-2xl border shadow-card", isUpright(image) && "mx-auto max-w-sm")}
          />
        </Reveal>
      )}
    </div>
  );
}
