import type { ReactNode } from "react";
import type * as z from "zod/mini";
import { mostCertifications, type ProofKind, proofLabels, revisedProofSchema } from "#contracts/proof.ts";
import { api, read } from "#web/lib/api.ts";
import { refreshSite } from "#web/lib/site.ts";
import type { SaveForm } from "#web/lib/use-save-form.ts";
import { FormDialog } from "#web/ui/form-dialog.tsx";
import { Fields } from "./fields/fields.tsx";
import { type FieldSpec, field, optional } from "./fields/spec.ts";
import { useBound } from "./fields/use-bound.ts";

type Input = z.input<typeof revisedProofSchema>;
export type EditedProof = Partial<Input> & { kind: ProofKind; id?: string };

const position = field.number("order", "Position", { hint: "Lower numbers come first." });

const specs: Record<ProofKind, FieldSpec[]> = {
  profile: [
    field.sample(),
    field.text("name", "Name", { hint: "An article or a webinar with this name shows the profile." }),
    field.text("role", "Role", optional),
    field.image("image", "Photo"),
    field.text("headline", "Headline", { ...optional, wide: true }),
    field.long("bio", "Biography", optional),
    field.list("certifications", "Certifications", {
      noun: "certification",
      most: mostCertifications,
      fields: [
        field.text("name", "Certification"),
        field.text("issuer", "Issuer", optional),
        field.text("subject", "Subject", { ...optional, wide: true }),
      ],
    }),
    field.text("url", "Link to a profile elsewhere", optional),
    position,
  ],
  logo: [
    field.text("name", "Client", { wide: true }),
    field.image("image", "Logo", { hint: "It is shown on white. Ask the client first." }),
    field.text("url", "Link to their site", optional),
    position,
  ],
  accreditation: [
    field.sample(true),
    field.text("name", "Name", { wide: true }),
    field.text("detail", "Detail", {
      ...optional,
      wide: true,
      hint: "Such as who issued it, and its number.",
    }),
    field.text("url", "Link to the register", {
      ...optional,
      wide: true,
      hint: "Where a buyer can check it.",
    }),
    field.image("image", "Mark"),
    position,
  ],
  testimonial: [
    field.long("quote", "Quotation"),
    field.text("name", "Who said it"),
    field.text("role", "Their role", optional),
    field.text("company", "Their company", optional),
    position,
    field.image("image", "Photo"),
    field.flag("sample", "Mark it on the site as illustrative"),
  ],
};

function ProofFields({
  kind,
  of,
}: {
  kind: ProofKind;
  of: SaveForm<Input, z.output<typeof revisedProofSchema>>;
}): ReactNode {
  return <Fields {...useBound(of)} specs={specs[kind]} />;
}

export function ProofDialog({
  record: { id, ...record },
  onClose,
}: {
  record: EditedProof;
  onClose: () => void;
}): ReactNode {
  const noun = proofLabels[record.kind];
  return (
    <FormDialog
      title={`${id ? "Edit" : "New"} ${noun.toLowerCase()}`}
      schema={revisedProofSchema}
      defaults={{ version: 0, order: 50, ...record }}
      keepAs={`proof:${id ?? record.kind}`}
      amends
      submitLabel={`Save ${noun.toLowerCase()}`}
      failure={`The ${noun.toLowerCase()} was not saved`}
      onClose={onClose}
      send={async (json, { headers, savedId = id }) => {
        const { proof } = api.admin.site;
        if (savedId) await read(proof[":id"].$put({ param: { id: savedId }, json }, { headers }));
        else await read(proof.$post({ json }, { headers }));
        void refreshSite();
        return { title: `${noun} saved` };
      }}
    >
      {(form) => <ProofFields kind={record.kind} of={form} />}
    </FormDialog>
  );
}
